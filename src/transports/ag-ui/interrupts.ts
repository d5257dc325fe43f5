import { createId } from '../../core/create-id';
import type { Json, JsonObject } from '../../core/values/json';
import type { TransportEvent } from '../../core/transport';
import type { CallReader } from './call-reader';
import { echo, type AnswerForm } from './echo';
import { fieldsOf, listOf, malformed } from './wire';

type Events = Generator<TransportEvent>;
type Interrupt = Partial<JsonObject>;

/** The name on the card of an interrupt that is about no call. */
const QUESTION = 'agent_question';
const UNANSWERABLE = 'The agent paused for an answer that Allow and Deny cannot give.';
const YES = /^(approved?|confirm(ed)?|accept(ed)?)$/;

/** Gives each interrupt a card that asks: its call's, or one of its own. */
export function* askAbout(interrupts: Interrupt[], runId: string, calls: CallReader): Events {
  for (const { toolCallId } of interrupts)
    if (typeof toolCallId === 'string') yield* calls.reopen(toolCallId);
  const unasked = new Map(calls.open.map((call) => [call.id, call]));
  const notes: string[] = [];
  for (const interrupt of interrupts) {
    const { id: interruptId, toolCallId, reason, message, expiresAt } = interrupt;
    if (typeof interruptId !== 'string') throw malformed('RUN_FINISHED', 'interrupt id');
    const form = answerForm(interrupt);
    const call = typeof toolCallId === 'string' ? unasked.get(toolCallId) : undefined;
    const id = call?.id ?? createId();
    unasked.delete(id);
    if (!call) yield* openQuestion(id, fieldsOf({ message, reason, toolCallId }));
    else if (typeof message === 'string' && message) notes.push(message);
    yield echo(
      { agUiPause: { runId, interruptId, form, ...(typeof expiresAt === 'string' && { expiresAt }) } },
      id,
    );
    yield form ? { type: 'approval_request', id } : { type: 'tool_error', id, error: UNANSWERABLE };
  }
  for (const call of unasked.values()) {
    if (call.runsOn) yield echo({ agUiPause: { runId } }, call.id);
    if (call.runsOn || call.isWithheld) yield* calls.stop(call);
  }
  if (notes.length === 0) return;
  // A call's card has no place for the agent's words, which may be a warning.
  yield { type: 'step' };
  yield echo({ agUiShownOnly: true });
  yield { type: 'text', delta: notes.join('\n\n') };
}

/** LangGraph's `on_interrupt` has no agreed answer, and a graph could take a guessed no for a yes. */
export function* showCustomPause(value: Json, calls: CallReader): Events {
  for (const call of calls.open) yield* calls.stop(call);
  const id = createId();
  yield* openQuestion(id, { message: value });
  yield { type: 'tool_error', id, error: UNANSWERABLE };
}

function* openQuestion(id: string, input: Partial<JsonObject>): Events {
  yield { type: 'tool_call', id, name: QUESTION, input, runsOn: 'server' };
  yield echo({ agUiShownOnly: true }, id);
}

/** How a yes or no fits the interrupt's `responseSchema`, if it does. */
function answerForm({ reason, responseSchema }: Interrupt): AnswerForm | undefined {
  const { type = 'object', properties, required, additionalProperties } = fieldsOf(responseSchema);
  if (type === 'boolean') return {};
  if (type !== 'object') return undefined;
  const fields = fieldsOf(properties);
  const names = Object.keys(fields);
  const key =
    names.length === 0 && reason !== 'input_required'
      ? 'approved'
      : names.find((name) => YES.test(name) && (fieldsOf(fields[name]).type ?? 'boolean') === 'boolean');
  if (!key || listOf(required).some((name) => name !== key)) return undefined;
  return { key, takesReason: 'reason' in fields || additionalProperties !== false };
}
