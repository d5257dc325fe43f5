import { fileNote } from '../../core/files/file-note';
import type {
  Transport,
  TransportEvent,
  TransportMessage,
  TransportRequest,
  TransportToolCall,
} from '../../core/transport';
import { readServerFailure } from '../http/server-failure';
import { limitPictures } from './tool-pictures';
import { filesOf } from './user-content';

interface Rules {
  /** Whether the pictures in this call's result can go to the model. */
  sendsPictures: (call: TransportToolCall) => boolean;
  /** Whether a request with this call does something on the server that must not be done twice. */
  isSentOnce?: (call: TransportToolCall) => boolean;
  /** The HTTP statuses after which nothing has run, and which a file may have caused. */
  statuses?: readonly number[];
}

type Send = (request: TransportRequest, isResent: boolean) => AsyncIterable<TransportEvent>;

const BAD_REQUEST = [400, 413, 415, 422];

/**
 * Keeps a file that the model cannot take from failing every later request. A request that is refused before
 * any of its answer goes again with notes in place of files, and the step that answers it records whose files
 * those were, as `echo.filesLeftOut`. The files of the person's latest message are never left out, so that
 * they learn the cause.
 */
export function withFileFallback(send: Send, rules: Rules): Transport {
  const { sendsPictures, isSentOnce, statuses = BAD_REQUEST } = rules;

  function without(history: readonly TransportMessage[], more: string[]): TransportMessage[] {
    const ids = new Set([...history.flatMap(leftOutBy), ...more]);
    return limitPictures(history, (call, stepId) => !ids.has(stepId) && sendsPictures(call)).map((message) =>
      message.role === 'user' && ids.has(message.id) ? withNotesForFiles(message) : message,
    );
  }

  function mayResend(error: unknown, { signal, messages }: TransportRequest): boolean {
    const failure = readServerFailure(error);
    if (signal.aborted || !failure) return false;
    if (failure.status !== undefined && !statuses.includes(failure.status)) return false;
    const calls = messages.flatMap((message) => (message.role === 'user' ? [] : message.toolCalls));
    return !calls.some((call) => call.status === 'approved' || isSentOnce?.(call));
  }

  return async function* (request) {
    const history = without(request.messages, []);
    const fallbacks = suspects(history);
    let leftOut: string[] = [];
    for (;;) {
      const isResent = leftOut.length > 0;
      const messages = isResent ? without(request.messages, leftOut) : history;
      let hasBegun = false;
      try {
        for await (const event of send({ ...request, messages }, isResent)) {
          yield event;
          if (hasBegun || ['echo', 'step', 'finish'].includes(event.type)) continue;
          hasBegun = true;
          if (isResent) yield { type: 'echo', data: { filesLeftOut: leftOut } };
        }
        return;
      } catch (error) {
        const next = fallbacks.shift();
        if (!next || hasBegun || !mayResend(error, request)) throw error;
        leftOut = next;
      }
    }
  };
}

function withNotesForFiles(message: TransportMessage): TransportMessage {
  const notes = filesOf(message).map((file) => fileNote(file, 'a request that carried it was refused'));
  return { id: message.id, role: 'user', content: [message.content, ...notes].filter(Boolean).join('\n\n') };
}

function leftOutBy(message: TransportMessage): unknown[] {
  const ids = message.role === 'assistant' && message.echo?.filesLeftOut;
  return Array.isArray(ids) ? ids : [];
}

/**
 * The ids of the messages whose files to leave out, for each further try. First come those that no model has
 * read yet. The rest follow only when the turn before failed too, as it does after a change of model.
 */
function suspects(history: TransportMessage[]): string[][] {
  const messages = history.filter((message) => message.role === 'user' || isAnswer(message));
  const latest = messages.findLast(({ role }) => role === 'user');
  const idsFrom = (start: number): string[] =>
    messages.slice(start).flatMap((message) => (message !== latest && hasFiles(message) ? message.id : []));
  const unread = idsFrom(Math.max(0, messages.findLastIndex(isAnswer)));
  const before = messages.at(-1) === latest ? messages.at(-2) : undefined;
  const all = before && (before.role === 'user' || before.toolCalls.length > 0) ? idsFrom(0) : [];
  return [...(unread.length > 0 ? [unread] : []), ...(all.length > unread.length ? [all] : [])];
}

function isAnswer(message: TransportMessage): boolean {
  if (message.role === 'user') return false;
  return message.content !== '' || message.toolCalls.length > 0 || filesOf(message).length > 0;
}

function hasFiles(message: TransportMessage): boolean {
  if (message.role === 'user') return filesOf(message).length > 0;
  return message.toolCalls.some(({ pictures }) => pictures?.length);
}
