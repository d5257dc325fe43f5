import { MastraAgent } from '@ag-ui/mastra';
import { Agent } from '@mastra/core/agent';
import { Mastra } from '@mastra/core/mastra';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { Memory } from '@mastra/memory';
import { TABLE } from '../support/backend';
import type { Framework } from '../support/live-chat';
import { serveAgent } from '../support/serve-agent';
import { scriptedModel } from './scripted-model';

export function mastra({ hasMemory }: { hasMemory: boolean }): Framework {
  return (backend) => {
    const tools = Object.entries(backend.tools).map(([id, run]) => [
      id,
      createTool({
        id,
        description: id,
        inputSchema: TABLE,
        requireApproval: id === 'drop_table',
        execute: async (input) => run(input),
      }),
    ]);
    const agent = new Agent({
      id: 'admin',
      name: 'Admin',
      instructions: 'You look after a database.',
      model: scriptedModel(backend),
      tools: Object.fromEntries(tools),
      memory: hasMemory ? new Memory({ options: { lastMessages: 100 } }) : undefined,
    });
    // Mastra keeps a run that waits for approval in its storage.
    const app = new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false });
    return serveAgent(() => new MastraAgent({ agent: app.getAgent('agent'), resourceId: 'user' }));
  };
}
