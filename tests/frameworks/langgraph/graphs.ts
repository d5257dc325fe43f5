import { SystemMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { END, MessagesValue, Send, START, StateGraph, StateSchema } from '@langchain/langgraph';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { createAgent, humanInTheLoopMiddleware } from 'langchain';
import { z } from 'zod';
import { TABLE, type Backend } from '../support/backend';
import { ScriptedModel } from './scripted-model';

type MayDrop = (table: string) => unknown;

// With a StateSchema the server reads the state's keys at once. Otherwise it starts a TypeScript compiler.
const State = new StateSchema({ messages: MessagesValue, 'ag-ui': z.any().optional() });

function serverTools(backend: Backend, mayDrop: MayDrop = () => true) {
  return Object.entries(backend.tools).map(([name, run]) =>
    tool((input) => (name !== 'drop_table' || mayDrop(input.table) ? run(input) : 'The table was kept'), {
      name,
      description: name,
      schema: TABLE,
    }),
  );
}

/**
 * A model and its tools in a loop. It reads the browser's tools and the app's context from the state.
 * Each call is a task of its own, as in LangChain's agent, unless `sharesTask` is set.
 */
export function handBuiltGraph(mayDrop?: MayDrop, { sharesTask = false } = {}) {
  return (backend: Backend) => {
    const tools = serverTools(backend, mayDrop);

    async function callModel({ messages, 'ag-ui': app }) {
      const context = (app?.context ?? []).map(({ value }) => value);
      const system = new SystemMessage(['You look after a database.', ...context].join('\n'));
      const model = new ScriptedModel(backend).bindTools([...tools, ...(app?.tools ?? [])]);
      return { messages: [await model.invoke([system, ...messages])] };
    }

    function afterModel(state) {
      const calls = (state.messages.at(-1).tool_calls ?? []).filter(({ name }) => name in backend.tools);
      if (calls.length === 0) return END;
      return sharesTask ? 'tools' : calls.map((call) => new Send('tools', { ...state, lg_tool_call: call }));
    }

    return new StateGraph(State)
      .addNode('model', callModel)
      .addNode('tools', new ToolNode(tools))
      .addEdge(START, 'model')
      .addConditionalEdges('model', afterModel, ['tools', END])
      .addEdge('tools', 'model')
      .compile();
  };
}

/** LangChain's own agent, with its approval middleware in front of `drop_table`. */
export function middlewareAgent(backend: Backend) {
  return createAgent({
    model: new ScriptedModel(backend),
    tools: serverTools(backend),
    middleware: [humanInTheLoopMiddleware({ interruptOn: { drop_table: true } })],
  });
}
