import { anthropic } from '@ai-sdk/anthropic';
import { convertToModelMessages, streamText, tool, type UIMessage } from 'ai';
import { z } from 'zod';
import { closeOldDecisions } from './close-old-decisions';
import { invoices } from './invoices';
import { isSignedIn } from './session';

export async function POST(request: Request): Promise<Response> {
  if (!(await isSignedIn(request))) return new Response('Sign in first.', { status: 401 });
  const { messages } = (await request.json()) as { messages: UIMessage[] };
  return streamText({
    model: anthropic('claude-sonnet-4-5'),
    messages: await convertToModelMessages(closeOldDecisions(messages), { ignoreIncompleteToolCalls: true }),
    tools: {
      delete_invoice: tool({
        description: 'Deletes an invoice for good.',
        inputSchema: z.object({ id: z.string() }),
        needsApproval: true,
        execute: ({ id }) => invoices.delete(id),
      }),
    },
    abortSignal: request.signal,
    // Otherwise the SDK would download any URL that a browser sends as a file.
    experimental_download: async (files) => files.map(() => null),
  }).toUIMessageStreamResponse();
}
