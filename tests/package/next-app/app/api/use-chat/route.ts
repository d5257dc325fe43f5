import { EventEmitter, once } from 'node:events';
import { convertToModelMessages, streamText, type UIMessage } from 'ai';
import { serverTool } from 'toolcards/server';
import { z } from 'zod';
import { model } from '../../../server/model';

const test = new EventEmitter();

const tools = {
  run_command: serverTool({
    inputSchema: z.object({ command: z.string() }),
    needsApproval: true,
    async execute(_input, { reportOutput }) {
      reportOutput('✓ totals a cart\n');
      await once(test, 'seen');
      reportOutput('✓ charges a card\n');
      return { exitCode: 0 };
    },
  }),
};

export async function POST(request: Request) {
  const { messages } = (await request.json()) as { messages: UIMessage[] };
  return streamText({
    model,
    tools,
    messages: await convertToModelMessages(messages, { tools }),
  }).toUIMessageStreamResponse();
}

/** The command goes on only once the test has seen its first line, so that line cannot have come with the result. */
export function PUT() {
  return Response.json(test.emit('seen'));
}
