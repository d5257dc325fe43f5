import type { ToolCallSource } from '../../core/call/display';
import type { TransportMessage, TransportRequest } from '../../core/transport';

export interface ScriptedToolCall {
  name: string;
  /** The arguments. A string is sent as JSON text, so it can be malformed. Defaults to `{}`. */
  input?: Record<string, unknown> | string;
  /** Defaults to an id made from the call's place in the conversation. */
  id?: string;
  /** Makes this a call that the server runs, with this outcome. Without it the browser runs the call. */
  server?: {
    result?: unknown;
    /** Fails the call with this message. */
    error?: string;
    sources?: ToolCallSource[];
    /** The server asks first, and gives the outcome only after Allow. */
    needsApproval?: boolean;
  };
}

/** What the model says in one step. A string is short for `{ text }`. */
export type ScriptedResponse =
  | string
  | {
      text?: string;
      /** Once these have settled, the next response follows. */
      toolCalls?: readonly ScriptedToolCall[];
      /** Fails the request with this message, after any text and calls. Those calls do not run. */
      error?: string;
    };

type Responder = (request: TransportRequest) => ScriptedResponse | Promise<ScriptedResponse>;

/** The responses of a conversation in order, or one function that answers every request. */
export type Script = readonly (ScriptedResponse | Responder)[] | Responder;

export async function responseFor(script: Script, request: TransportRequest): Promise<ScriptedResponse> {
  if (typeof script === 'function') return script(request);
  const position = positionIn(script, request.messages);
  const entry = script[position];
  if (entry === undefined) {
    throw new Error(
      `The script has run out: this conversation needs response ${position + 1}, and it has ${script.length}.`,
    );
  }
  return typeof entry === 'function' ? entry(request) : entry;
}

function positionIn(script: Exclude<Script, Responder>, messages: readonly TransportMessage[]): number {
  let position = 0;
  let awaitsResponse = false;
  for (const message of messages) {
    // The only trace of a silent response is a request that went unanswered.
    if (message.role === 'assistant' || (awaitsResponse && isSilent(script[position]))) position += 1;
    awaitsResponse = message.role === 'user' || message.toolCalls.length > 0;
  }
  return position;
}

function isSilent(entry: ScriptedResponse | Responder | undefined): boolean {
  return typeof entry === 'object' ? !entry.text && !entry.toolCalls?.length : entry === '';
}
