import { MastraAgent } from '@ag-ui/mastra';
import { Agent } from '@mastra/core/agent';
import { Mastra } from '@mastra/core/mastra';
import { InMemoryStore } from '@mastra/core/storage';
import { createTool } from '@mastra/core/tools';
import { Memory } from '@mastra/memory';
import { z } from 'zod';
import { TABLE, Backend } from '../support/backend';
import type { Framework } from '../support/live-chat';
import { serveAgent } from '../support/serve-agent';
import { scriptedModel } from './scripted-model';

interface Options {
  hasMemory: boolean;
  /** `drop_table` suspends to ask for a backup's name, in place of asking for approval. */
  suspends?: boolean;
  /** A supervisor hands each message that starts with "Call" to the agent that has the tools. */
  delegates?: boolean;
}

export function mastra({ hasMemory, suspends, delegates }: Options): Framework {
  return (backend) => {
    const tools = Object.entries(backend.tools).map(([id, run]) => [
      id,
      createTool({
        id,
        description: id,
        inputSchema: TABLE,
        requireApproval: id === 'drop_table',
        execute: async (input) => run(input),
        ...(suspends && id === 'drop_table' && askingForBackup(backend)),
      }),
    ]);
    const memory = hasMemory ? new Memory({ options: { lastMessages: 100 } }) : undefined;
    const admin = new Agent({
      id: 'admin',
      name: 'Admin',
      instructions: 'You look after a database.',
      // Mastra writes a sub-agent's prompt by itself, so only the supervisor's are recorded and checked.
      model: scriptedModel(delegates ? new Backend() : backend),
      tools: Object.fromEntries(tools),
      description: 'Looks after the database',
      memory,
    });
    const agent = delegates
      ? new Agent({
          id: 'supervisor',
          name: 'Supervisor',
          instructions: 'You delegate.',
          model: scriptedModel(supervisor(backend)),
          agents: { admin },
          memory,
        })
      : admin;
    // Mastra keeps a run that waits for approval in its storage.
    const app = new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false });
    return serveAgent(
      () =>
        new MastraAgent({
          agent: app.getAgent('agent'),
          resourceId: 'user',
          subagentVisibility: 'attributed',
        }),
    );
  };
}

function askingForBackup(backend: Backend) {
  return {
    requireApproval: false,
    suspendSchema: z.object({ message: z.string() }),
    resumeSchema: z.object({ backup: z.string() }),
    async execute({ table }, { agent: { resumeData, suspend } }) {
      if (!resumeData) return suspend({ message: `Where should ${table} go?` });
      backend.answers.push(resumeData);
      return backend.tools.drop_table({ table });
    },
  };
}

function supervisor(backend: Backend): Pick<Backend, 'reply'> {
  let count = 0;
  return {
    reply(prompt, system) {
      backend.prompts.push({ ...prompt, system });
      const { role, text } = prompt.messages.at(-1);
      if (role !== 'user') return { text: 'The admin has answered.', calls: [] };
      if (!text.startsWith('Call ')) return { text: `You said: ${text}`, calls: [] };
      return { text: '', calls: [{ id: `task_${++count}`, name: 'agent-admin', input: { prompt: text } }] };
    },
  };
}
