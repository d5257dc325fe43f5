import type { Json, JsonObject } from '../../core/values/json';
import type { TransportEvent } from '../../core/transport';
import { fieldsOf, type WireMessage } from './wire';

/** What this transport keeps in `echo`. Saved conversations hold it, so a field never changes its meaning. */
export type Echo = {
  /** On a step: the messages it began or added to, without its text and calls. `textId` names the text's. */
  agUiStep: { messages: WireMessage[]; textId?: string };
  /** On a step: the history after it is what there was up to the message `keepThrough`, then `messages`. */
  agUiSnapshot: { keepThrough?: string; messages: WireMessage[] };
  /** On a step: the agent's state. */
  agUiState: { value: Json };
  /** On a step: the runs whose interrupts the server has had an answer to. */
  agUiAnswered: { runIds: string[] };
  /** On a step or a call: it is there for the person, and is no part of the server's history. */
  agUiShownOnly: true;
  /** On a call: it takes over from the last card with its id, which closed before the server was done. */
  agUiContinues: true;
  /** On a call. `messageId` names the assistant message that holds it. */
  agUiCall: { messageId: string; encryptedValue?: string; metadata?: JsonObject };
  /** On a call: the server's tool message. It has `content` only where the result does not give that back. */
  agUiResult: WireMessage;
  /**
   * On a call that the run `runId` left paused, until the server has had the answer. It is kept on the call
   * because a retry drops steps that have none.
   */
  agUiPause: { runId: string; interruptId?: string; expiresAt?: string; form?: AnswerForm } | null;
};

/** How a decision is written: under `key` or else as a bare boolean, and with a denial's reason or not. */
export type AnswerForm = { key?: string; takesReason?: boolean };

export function echo(data: Partial<Echo>, callId?: string): TransportEvent {
  return { type: 'echo', id: callId, data };
}

/** The fields are unchecked: the echo may come from an edited file. */
export function readEcho(holder: { echo?: JsonObject }, key: keyof Echo): Partial<JsonObject> {
  return fieldsOf(holder.echo?.[key]);
}
