import { Agent, type ToolRunHandle } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { z } from 'zod';

/** What a running tool may do. None of it changes the status. */
export const WORK: Record<string, (call: ToolRunHandle) => void> = {
  Print: (call) => call.reportOutput('Sent an invitation\n'),
  'Report a result': (call) => call.reportResult({ invited: 2 }),
  Ask: (call) =>
    // It rejects if the call ends first, which the card shows by itself.
    void call.ask({ message: 'Send a welcome email too?', schema: z.boolean() }).catch(() => {}),
  Delegate(call) {
    const helper = new Agent({
      transport: scriptedTransport([{ toolCalls: [{ name: 'add_seats', input: { count: 3 } }] }, 'Done.']),
      tools: [
        {
          name: 'add_seats',
          displayName: 'Add seats',
          description: 'Adds seats to the plan.',
          parameters: z.object({ count: z.number() }),
          needsApproval: true,
          execute: () => ({ seats: 13 }),
        },
      ],
    });
    call.attach(helper);
    void helper.sendMessage('Make room for three more.');
  },
};
