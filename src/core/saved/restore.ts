import { Conversation, type Step } from '../conversation/conversation';
import { copyData } from '../values/copy-data';
import { describeError } from '../values/describe-error';
import { isRecord } from '../values/json';
import { isFinal } from '../call/status';
import { checkShape } from './check-shape';
import { VERSION, type SavedCall, type SavedConversation } from './format';
import { fromTaggedJson } from './tagged-json';

/** Builds a conversation from a saved one, or from its JSON text. Throws with the cause if it cannot. */
export function restore(saved: unknown): Conversation {
  try {
    return build(read(saved));
  } catch (cause) {
    throw new Error(`Cannot open the saved conversation: ${describeError(cause)}.`, { cause });
  }
}

function read(saved: unknown): SavedConversation {
  // `trim` also drops a byte order mark.
  const json: unknown = JSON.parse(typeof saved === 'string' ? saved.trim() : JSON.stringify(saved ?? null));
  const version = isRecord(json) ? json.version : undefined;
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(`it has version ${version}, from a newer toolcards; this one reads version ${VERSION}`);
  }
  if (version !== VERSION)
    throw new Error('it has no known `version`, so it is not from exportConversation()');
  checkShape(json);
  return json as SavedConversation;
}

function build({ threadId, messages }: SavedConversation): Conversation {
  const conversation = new Conversation();
  conversation.threadId = threadId;
  for (const message of messages) {
    if (message.role !== 'assistant') {
      conversation.add({ kind: message.role, id: message.id, content: message.content });
      continue;
    }
    conversation.add({ kind: 'reply', id: message.id, steps: [] });
    for (const { id, text, calls, textAfter, echo } of message.steps) {
      const step = Object.assign(conversation.addStep(id), { text, textAfter, echo });
      for (const call of calls) restoreCall(conversation, step, call, message === messages.at(-1));
    }
  }
  return conversation;
}

function restoreCall(conversation: Conversation, step: Step, saved: SavedCall, isLastTurn: boolean): void {
  const {
    wireId,
    echo,
    released,
    serverAsked,
    approval,
    edited,
    uncheckedInput,
    modelOutput = saved.result,
    ...shown
  } = saved;
  if (conversation.calls.has(shown.id)) throw new Error(`two calls have the id "${shown.id}"`);
  const waits = shown.status === 'approval_requested' && released && isLastTurn && isRecord(shown.input);
  const display = copyData(
    { ...shown, result: undefined, arguments: fromTaggedJson(saved.arguments) },
    { frozen: true },
  );
  const call = conversation.addCall(
    step,
    {
      ...display,
      arguments: display.arguments as Record<string, unknown>,
      status: waits || isFinal(shown.status) ? shown.status : 'stopped',
      result: saved.result === undefined ? undefined : fromTaggedJson(saved.result),
      // While waiting, these were about a refused edit, which is not saved.
      inputErrors: shown.status === 'approval_requested' ? undefined : shown.inputErrors,
    },
    { wireId, echo, released, serverAsked, approval, edited, uncheckedInput, modelOutput },
  );
  call.isRestored = true;
}
