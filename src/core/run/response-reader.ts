import { findPresentation } from '../agent-options';
import { ArgumentText, parseInput, type ParsedInput } from '../values/argument-text';
import type { Call } from '../call/call';
import type { CallControl } from './approval-gate';
import type { Conversation, Step } from '../conversation/conversation';
import { copyData } from '../values/copy-data';
import { describeError } from '../values/describe-error';
import type { JsonObject } from '../values/json';
import { MAX_CALLS_PER_STEP, TOO_MANY_CALLS } from '../limits';
import type { ToolCallSource } from '../call/display';
import type { Runtime } from './runtime';
import { isFinal } from '../call/status';
import { toJson } from '../values/to-json';
import type { TransportEvent } from '../transport';

type EventOf<Type> = Extract<TransportEvent, { type: Type }>;
type CallEvent = Exclude<Extract<TransportEvent, { id: string }>, { name: string }>;

const NOT_RUN = { startedAt: undefined, durationMs: undefined };

/** A server's fields are unchecked, and a conversation that held anything but text here could not be reopened. */
function cleanSource({ title, sourceUrl, sourceType }: ToolCallSource): ToolCallSource {
  return {
    title: String(title ?? ''),
    sourceUrl: String(sourceUrl ?? ''),
    ...(sourceType && { sourceType: String(sourceType) }),
  };
}

/** Writes the events of one response into the conversation. It starts no tool. */
export class ResponseReader {
  #step: Step | undefined;
  readonly #byWireId = new Map<string, Call>();
  /** This response's calls that the server has given no outcome for. */
  readonly #unanswered = new Set<Call>();
  /** Calls whose arguments the server is still sending, even if a person has cancelled them. */
  readonly #arriving = new Set<Call>();
  /** Calls that ended in an earlier step. Their id may now mean a new call. */
  readonly #past = new Set<Call>();

  constructor(
    private readonly runtime: Runtime,
    private readonly conversation: Conversation,
    private readonly control: CallControl,
    private readonly offeredNames: ReadonlySet<string>,
    /** The calls whose approval this request answers. */
    resumed: readonly Call[],
  ) {
    for (const call of resumed) this.#byWireId.set(call.facts.wireId, call);
  }

  /** Throws where the response passes a limit. */
  read(event: TransportEvent): void {
    switch (event.type) {
      case 'text':
        return this.#addText(event.delta);
      case 'text_reset':
        return this.#step && this.conversation.setText(this.#step, '', '');
      case 'step':
        for (const call of this.#byWireId.values()) {
          if (isFinal(call.status) && !this.#arriving.has(call)) this.#past.add(call);
        }
        this.#step = undefined;
        return;
      case 'tool_call_start':
        return void this.#announce(event);
      case 'tool_call':
        return this.#receive(event);
      case 'echo': {
        const holder = event.id === undefined ? this.#openStep() : this.#byWireId.get(event.id)?.facts;
        if (holder) holder.echo = { ...holder.echo, ...event.data };
        return;
      }
      case 'finish':
        return;
      default: {
        const call = this.#byWireId.get(event.id);
        if (call) this.#readForCall(call, event);
      }
    }
  }

  /** Hands the calls over after a proper end. Says whether the model still has to answer. */
  finish(): boolean {
    for (const call of this.#unanswered) this.#completeArguments(call);
    // The server began these and never said how they ended.
    for (const call of this.#byWireId.values()) {
      const isRunning = call.status === 'executing' && !call.awaitsRequest;
      if (isRunning && !this.#unanswered.has(call)) call.move('stopped');
    }
    for (const call of this.#unanswered) this.control.release(call);
    const endsOnCalls =
      this.#step !== undefined && this.#step.calls.length > 0 && !this.#step.textAfter.trim();
    return endsOnCalls || this.#unanswered.size > 0 || this.conversation.openCalls.size > 0;
  }

  #openStep(): Step {
    return (this.#step ??= this.conversation.addStep());
  }

  #addText(delta: string): void {
    if (!delta) return;
    const step = this.#openStep();
    if (step.calls.length > 0) this.conversation.setText(step, step.text, step.textAfter + delta);
    else this.conversation.setText(step, step.text + delta, '');
  }

  #announce({ id, name, runsOn: claimed }: EventOf<'tool_call_start' | 'tool_call'>): Call {
    if (typeof id !== 'string' || typeof name !== 'string') {
      throw new Error('The server sent a tool call without an id or a name.');
    }
    const known = this.#byWireId.get(id);
    if (known?.name === name && !this.#past.has(known)) return known;
    const step = this.#openStep();
    if (step.calls.length >= MAX_CALLS_PER_STEP) throw new Error(TOO_MANY_CALLS);
    const runsOn = claimed ?? (this.offeredNames.has(name) ? 'browser' : 'server');
    const displayName = findPresentation(this.runtime.options, { name, runsOn })?.displayName;
    const call = this.conversation.addCall(
      step,
      { id, name, status: 'pending', arguments: {}, runsOn, ...(displayName && { displayName }) },
      { wireId: id },
    );
    call.text = new ArgumentText();
    this.#arriving.add(call);
    this.#byWireId.set(id, call);
    this.#unanswered.add(call);
    return call;
  }

  #receive(event: EventOf<'tool_call'>): void {
    const call = this.#announce(event);
    this.#arriving.delete(call);
    if (!call.text) return;
    if (event.runsOn === 'server') call.update({ runsOn: 'server' });
    this.#completeArguments(call, event.input);
    if (event.runsOn === 'server') call.move('executing', { startedAt: Date.now() });
  }

  #completeArguments(call: Call, whole?: unknown): void {
    const { text } = call;
    if (!text) return;
    const { input, problem } = this.#withinLimits<ParsedInput>(call, () =>
      whole === undefined ? text.parse() : parseInput(whole),
    );
    const frozen = copyData(input, { frozen: true });
    if (problem) call.update({ input: frozen, inputErrors: [{ path: '', message: problem }] });
    else if (!call.onServer) this.control.check(call, frozen as JsonObject);
    else call.update({ input: frozen, arguments: frozen as Record<string, unknown> });
    call.text = undefined;
  }

  #withinLimits<Value>(call: Call, read: () => Value): Value {
    try {
      return read();
    } catch (cause) {
      const error = describeError(cause);
      call.move('error', { error, arguments: {} });
      throw new Error(`The call to "${call.name}" was refused. ${error}`, { cause });
    }
  }

  #readForCall(call: Call, event: CallEvent): void {
    if (event.type === 'tool_call_delta') return this.#withinLimits(call, () => call.append(event.delta));
    if (event.type === 'tool_sources') {
      return call.update({ sources: [...(call.display.sources ?? []), ...event.sources.map(cleanSource)] });
    }
    this.#arriving.delete(call);
    if (isFinal(call.status)) return;
    this.#completeArguments(call);
    switch (event.type) {
      case 'approval_request':
        return this.#ask(call);
      case 'tool_result':
        return this.#addResult(call, event);
      case 'tool_error':
        call.move('error', { error: describeError(event.error) });
        break;
      case 'tool_denied':
        call.facts.modelOutput = 'The server denied this tool call.';
        call.move('denied', { ...NOT_RUN, denialReason: event.reason ? String(event.reason) : undefined });
        break;
      case 'tool_stopped':
        call.move('stopped');
        break;
      default:
        return;
    }
    this.#unanswered.delete(call);
  }

  #ask(call: Call): void {
    // A repeat must not reopen a decision that is waiting to be sent.
    if (call.awaitsRequest) return;
    Object.assign(call.facts, { serverAsked: true, approval: undefined });
    // Even after a preliminary result, the question leaves the call open.
    this.#unanswered.add(call);
    // A person cannot allow arguments that the card cannot show; `release` fails those.
    if (call.onServer && !call.display.inputErrors) call.move('approval_requested', NOT_RUN);
  }

  #addResult(call: Call, { result, preliminary }: EventOf<'tool_result'>): void {
    const wasSeenRunning = call.status === 'executing' && !this.conversation.changedCalls.has(call.id);
    this.#unanswered.delete(call);
    call.update({ runsOn: 'server', input: call.display.input ?? call.facts.uncheckedInput });
    call.move('executing');
    call.update({ startedAt: call.display.startedAt ?? Date.now() });
    if (preliminary) return call.update({ result });
    // Listeners see Running first, as the transition table says. Where they have, results batch like deltas.
    if (!wasSeenRunning) this.runtime.commit();
    if (call.status !== 'executing') return;
    call.facts.modelOutput = toJson(result);
    call.move('completed', { result });
  }
}
