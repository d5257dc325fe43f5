import { AgentChat, AgentProvider, createToolHelper, DiffView, useAgentTool } from 'toolcards';
import { Agent } from 'toolcards/core';
import { aiSdkTransport, scriptedTransport } from 'toolcards/transports';
import { z } from 'zod';
import { mount } from './mount';

const tool = createToolHelper();

const editFile = tool({
  name: 'edit_file',
  description: 'Replaces a file',
  parameters: z.object({ before: z.string(), after: z.string() }),
  needsApproval: true,
  execute: () => 'Saved',
  renderArguments: ({ args }) => <DiffView path="pool.ts" before={args.before} after={args.after} />,
});

function ReleasePage() {
  useAgentTool(
    tool({
      name: 'release',
      description: 'Releases a service',
      parameters: z.object({}),
      async execute(_args, _context, { reportOutput, ask, attach }) {
        reportOutput('\x1b[32mBuilt\x1b[0m in 4 s\n');
        const region = await ask({ message: 'Which region?', schema: z.enum(['Europe', 'Asia']) });
        const input = { before: 'const size = 5;\n', after: 'const size = 25;\n' };
        const transport = scriptedTransport([{ toolCalls: [{ name: 'edit_file', input }] }, 'Edited.']);
        const agent = new Agent({ transport, tools: [editFile] });
        attach(agent);
        await agent.sendMessage('Raise the pool size.');
        return [1, 2].map((instance) => ({ instance, region: region?.toUpperCase() }));
      },
    }),
  );
  return <AgentChat />;
}

mount(
  <AgentProvider transport={aiSdkTransport({ api: '/api/chat' })}>
    <ReleasePage />
  </AgentProvider>,
);
