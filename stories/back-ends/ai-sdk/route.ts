import { anthropic } from '@ai-sdk/anthropic';
import { convertToModelMessages, jsonSchema, streamText, tool, type JSONSchema7, type UIMessage } from 'ai';
import { isSignedIn } from './session';

interface ChatRequest {
  messages: UIMessage[];
  tools: Record<string, { description: string; parameters: JSONSchema7 }>;
  instructions?: string;
}

export async function POST(request: Request): Promise<Response> {
  if (!(await isSignedIn(request))) return new Response('Sign in first.', { status: 401 });
  const { messages, tools, instructions = '' } = (await request.json()) as ChatRequest;
  return streamText({
    model: anthropic('claude-sonnet-4-5'),
    system: `You help with billing. ${instructions}`,
    messages: await convertToModelMessages(messages),
    tools: Object.fromEntries(
      Object.entries(tools).map(([name, { description, parameters }]) => [
        name,
        tool({ description, inputSchema: jsonSchema(parameters) }),
      ]),
    ),
    abortSignal: request.signal,
    // Otherwise the SDK would download any URL that a browser sends as a file.
    experimental_download: async (files) => files.map(() => null),
  }).toUIMessageStreamResponse({
    messageMetadata: ({ part }) =>
      part.type === 'finish' ? { rawFinishReason: part.rawFinishReason } : undefined,
  });
}
