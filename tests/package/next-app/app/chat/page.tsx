'use client';

import { AgentChat, AgentProvider, createToolHelper } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { z } from 'zod';
import { Cards } from '../../components/cards';

const readLogs = createToolHelper()({
  name: 'read_logs',
  description: 'Reads the logs of a service.',
  parameters: z.object({ service: z.string() }),
  needsApproval: true,
  approvalOptions: { edit: true },
  async execute({ service }, _, { ask }) {
    const answer = await ask({ message: 'How far back?', schema: z.object({ hours: z.number() }) });
    return `${service} for ${answer?.hours} hours`;
  },
});

const transport = scriptedTransport([
  { reasoning: 'The logs will tell.', toolCalls: [{ name: 'read_logs', input: { service: 'checkout' } }] },
  ({ messages }) => `I got ${JSON.stringify(messages.at(-1))}`,
]);

export default function Page() {
  return (
    <AgentProvider transport={transport} tools={[readLogs]}>
      <Cards>
        <main className="h-160">
          <AgentChat />
        </main>
      </Cards>
    </AgentProvider>
  );
}
