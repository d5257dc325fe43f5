import { Agent, createToolHelper as createCoreHelper } from 'toolcards/core';
import {
  AgentProvider,
  createToolHelper,
  ToolPreview,
  ToolStates,
  useAgentTool,
  type AgentTool,
  type Transport,
} from 'toolcards';
import { expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import { z as z3 } from 'zod3';

interface Context {
  team: string;
  role: 'admin' | 'viewer';
}
declare const transport: Transport;
declare const context: Context;
const tool = createToolHelper<Context>();
const base = { name: 'a', description: 'A' };

const search = tool({
  ...base,
  parameters: z.object({ query: z.string(), limit: z.number().default(5) }),
  execute: async (args, given, call) => {
    expectTypeOf(args).toEqualTypeOf<{ query: string; limit: number }>();
    expectTypeOf(given).toEqualTypeOf<Context>();
    expectTypeOf(call.signal).toEqualTypeOf<AbortSignal>();
    return { hits: args.limit };
  },
  summary: (args) => args.query,
  toModelOutput: (result) => result.hits,
  render: ({ status, args, result, error, onApprove }) => {
    expectTypeOf(args.limit).toEqualTypeOf<number>();
    if (status === 'completed') expectTypeOf(result).toEqualTypeOf<{ hits: number }>();
    if (status === 'error') expectTypeOf(error).toEqualTypeOf<string>();
    if (status === 'executing') expectTypeOf(result).toEqualTypeOf<undefined>();
    return status === 'approval_requested' ? <button onClick={onApprove} /> : null;
  },
});

const free = createToolHelper()({
  ...base,
  parameters: z3.object({ at: z3.coerce.date() }),
  execute: ({ at }) => at.getTime(),
});

test('a JSON Schema gives unknown values', () => {
  tool({
    ...base,
    parameters: { type: 'object', properties: { id: { type: 'string' } } },
    execute: (args) => expectTypeOf(args).toEqualTypeOf<Record<string, unknown>>(),
  });
});

test('a wrong argument or context key is an error', () => {
  // @ts-expect-error -- the schema has no such field
  tool({ ...base, parameters: z.object({ id: z.string() }), execute: (args) => args.name });
  // @ts-expect-error -- the context has no such key
  tool({ ...base, parameters: z.object({}), execute: (_args, given) => given.user });
  // @ts-expect-error -- the annotation disagrees with the schema
  tool({ ...base, parameters: z.object({ id: z.string() }), execute: (args: { id: number }) => args.id });
});

test('tools of any schema, and plain objects, share an array', () => {
  const plain = { ...base, parameters: { type: 'object' }, execute: () => 1 };
  const failing = tool({ ...base, parameters: z.object({}), execute: () => Promise.reject(new Error('No')) });
  const tools: AgentTool<Context>[] = [failing];
  expectTypeOf([...tools, search, free, plain]).toExtend<AgentTool<Context>[]>();
});

test('the provider requires the context that its tools need, and allows more', () => {
  void (<AgentProvider transport={transport} />);
  void (<AgentProvider transport={transport} tools={[free]} />);
  void (<AgentProvider transport={transport} tools={[search, free]} context={context} />);
  void (
    <AgentProvider
      transport={transport}
      tools={[free, search]}
      context={{ team: 'a', role: 'admin', extra: 1 }}
    />
  );
  // @ts-expect-error -- no context
  void (<AgentProvider transport={transport} tools={[free, search]} />);
  // @ts-expect-error -- `role` is missing
  void (<AgentProvider transport={transport} tools={[search]} context={{ team: 'a' }} />);
});

test('a context that needs nothing may be left out, and one that may be undefined may not', () => {
  const needing = <Needs,>() => [
    createToolHelper<Needs>()({ ...base, parameters: z.object({}), execute: () => 1 }),
  ];
  void (<AgentProvider transport={transport} tools={needing<Record<string, never>>()} />);
  void (<AgentProvider transport={transport} tools={needing<Record<string, never>>()} context={{}} />);
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- apps write this type
  void (<AgentProvider transport={transport} tools={needing<{}>()} />);
  void (<AgentProvider transport={transport} tools={needing<Partial<Context>>()} />);
  new Agent({ transport, tools: needing<Partial<Context>>() });
  void (<AgentProvider transport={transport} tools={needing<Context | undefined>()} context={undefined} />);
  // @ts-expect-error -- its tools would get an empty object, which is neither
  void (<AgentProvider transport={transport} tools={needing<Context | undefined>()} />);
});

test('so does Agent', () => {
  const tools = [
    createCoreHelper<Context>()({ ...base, parameters: z.object({}), execute: (_args, given) => given.team }),
  ];
  new Agent({ transport, tools, context }).updateOptions({ context: { team: 'b', role: 'viewer' } });
  new Agent({ transport, tools: [search], context });
  // @ts-expect-error -- no context
  new Agent({ transport, tools });
});

test('a preview takes the input side of the schema, and the result of execute', () => {
  void (<ToolPreview tool={search} status="completed" args={{ query: 'a' }} result={{ hits: 1 }} />);
  void (<ToolStates tool={search as AgentTool<Context>} args={{ anything: 1 }} result="any" />);
  // @ts-expect-error -- `query` is a string
  void (<ToolStates tool={search} args={{ query: 1 }} />);
  // @ts-expect-error -- `hits` is a number
  void (<ToolStates tool={search} args={{ query: 'a' }} result={{ hits: '1' }} />);
});

test('useAgentTool infers as the helper does, and takes what the helper made', () => {
  useAgentTool({
    ...base,
    parameters: z.object({ limit: z.number().default(5) }),
    execute: (args, given: Context, call) => {
      expectTypeOf(args).toEqualTypeOf<{ limit: number }>();
      call.reportOutput(given.team);
      return { hits: args.limit };
    },
    render: (props) => {
      if (props.status === 'completed') expectTypeOf(props.result).toEqualTypeOf<{ hits: number }>();
      return null;
    },
  });
  useAgentTool(search);
  useAgentTool(search as AgentTool<Context>);
  // @ts-expect-error: the schema has no such field
  useAgentTool({ ...base, parameters: z.object({ id: z.string() }), execute: ({ missing }) => missing });
});
