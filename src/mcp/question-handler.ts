import { isV2, type McpClient } from './client';
import type { Elicit, Elicitation, ElicitResult } from './elicitation';

const METHOD = 'elicitation/create';

/** What a 1.x client reads of a request's Zod schema. It checks the request against its own one as well. */
const V1_SCHEMA = {
  shape: { method: { value: METHOD } },
  safeParse: (data: unknown) => ({ success: true, data }),
};

type Context = { signal: AbortSignal } | { mcpReq: { signal: AbortSignal } };

interface Handlers {
  assertCanSetRequestHandler(method: string): void;
  setRequestHandler(
    key: string | object,
    handler: (request: { params: Elicitation }, context: Context) => Promise<ElicitResult>,
  ): void;
}

/** Has `elicit` answer the questions that reach a client. Throws, naming the fix, if the client cannot take any. */
export function handleQuestions(client: McpClient, elicit: Elicit): void {
  const handlers = client as McpClient & Handlers;
  try {
    handlers.assertCanSetRequestHandler(METHOD);
  } catch (cause) {
    throw new Error(
      `\`elicitation: true\` would replace the MCP client's own handler. Call client.removeRequestHandler('${METHOD}') first, or leave the option out.`,
      { cause },
    );
  }
  try {
    handlers.setRequestHandler(isV2(client) ? METHOD : V1_SCHEMA, ({ params }, context) =>
      elicit(params, 'mcpReq' in context ? context.mcpReq.signal : context.signal),
    );
  } catch (cause) {
    throw new Error(
      '`elicitation: true` needs an MCP client that declares it before it connects: new Client(info, { capabilities: { elicitation: { form: {}, url: {} } } }).',
      { cause },
    );
  }
}
