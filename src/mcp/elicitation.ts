import { mcpMessage } from '../core/own-messages';
import type { JsonSchema, ToolRunHandle } from '../core/tool';
import type { McpClient } from './client';

/** A server's question. `ask` checks its fields, because on some paths no client has. */
export type Elicitation =
  | { mode?: 'form'; message: string; requestedSchema: JsonSchema }
  | { mode: 'url'; message: string; url: string };

export interface ElicitResult {
  action: 'accept' | 'decline' | 'cancel';
  content?: unknown;
}

/** Puts a question on a call's card. It rejects when the call ends or `signal` aborts. */
export type Elicit = (question: Elicitation, signal?: AbortSignal) => Promise<ElicitResult>;

const FINISH = /* @__PURE__ */ mcpMessage('finishOnPage');

/** Our own question, which holds a call back until the person has finished on a page. */
export const FINISH_ON_PAGE: Elicitation = {
  message: FINISH.message,
  requestedSchema: { type: 'object', properties: {} },
};

export function elicitOn({ ask }: ToolRunHandle, client: McpClient): Elicit {
  return async (question, signal) => {
    const server = client.getServerVersion?.();
    const source = server?.title || server?.name || 'MCP';
    const common = { message: String(question.message ?? '').trim() || source, source, signal };
    if (question.mode === 'url') {
      return { action: (await ask({ ...common, url: question.url })) ? 'accept' : 'decline' };
    }
    const code = question === FINISH_ON_PAGE ? FINISH.code : undefined;
    const content = await ask({ ...common, code, schema: question.requestedSchema });
    return content === undefined ? { action: 'decline' } : { action: 'accept', content };
  };
}
