import { AgentProvider } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { z } from 'zod';
import { tool, tools } from './tools';

const search = { name: 'search', description: '', parameters: z.object({ query: z.string() }) };

export const wrongTools = [
  // @ts-expect-error -- the schema has no such argument
  tool({ ...search, execute: (args) => args.limit }),
  // @ts-expect-error -- the argument is a string
  tool({ ...search, execute: ({ query }) => query.toFixed() }),
  // @ts-expect-error -- the context has no such key
  tool({ ...search, execute: (_, context) => context.userId }),
  // @ts-expect-error -- there is a result only once the call has completed
  tool({ ...search, execute: () => ({ found: 2 }), render: ({ result }) => result.found }),
];

const props = { transport: scriptedTransport([]), tools, children: null };
const record = async () => {};

export const rightProvider = <AgentProvider {...props} context={{ teamId: 'a', record, extra: 1 }} />;
// @ts-expect-error -- the tools need a context
export const withoutContext = <AgentProvider {...props} />;
// @ts-expect-error -- the id is a string
export const withWrongContext = <AgentProvider {...props} context={{ teamId: 7, record }} />;
