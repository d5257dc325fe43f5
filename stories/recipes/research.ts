import { IconDatabase, IconFileText, IconSearch, IconTelescope } from '@tabler/icons-react';
import { createToolHelper, type Transport } from 'toolcards';
import { Agent } from 'toolcards/core';
import { z } from 'zod';

export interface Research {
  /** The model that does the research. */
  transport: Transport;
  search: (query: string) => Promise<string[]>;
  read: (title: string) => Promise<string>;
  query: (sql: string) => Promise<unknown>;
}

const tool = createToolHelper<Research>();

const researchTools = [
  tool({
    name: 'search_docs',
    displayName: 'Search docs',
    description: 'Finds pages of the handbook.',
    icon: IconSearch,
    parameters: z.object({ query: z.string() }),
    execute: ({ query }, { search }) => search(query),
  }),
  tool({
    name: 'read_page',
    displayName: 'Read page',
    description: 'Reads one page of the handbook.',
    icon: IconFileText,
    parameters: z.object({ title: z.string() }),
    execute: ({ title }, { read }) => read(title),
  }),
  tool({
    name: 'run_query',
    displayName: 'Run query',
    description: 'Runs SQL on the production database.',
    icon: IconDatabase,
    iconColor: '#ea580c',
    parameters: z.object({ sql: z.string() }),
    needsApproval: true,
    execute: ({ sql }, { query }) => query(sql),
  }),
];

export const research = tool({
  name: 'research',
  displayName: 'Research',
  description: 'Has another agent look into a topic, and returns its findings.',
  icon: IconTelescope,
  iconColor: '#0284c7',
  parameters: z.object({ topic: z.string() }),
  async execute({ topic }, context, { attach }) {
    const agent = new Agent({ transport: context.transport, tools: researchTools, context });
    attach(agent);
    await agent.sendMessage(topic);
    const answer = agent.getMessages().at(-1);
    if (answer?.role !== 'assistant' || answer.isError) throw new Error(answer?.content);
    return answer.content;
  },
});
