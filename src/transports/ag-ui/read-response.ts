import { ownMessage } from '../../core/own-messages';
import type { Json, JsonObject } from '../../core/values/json';
import type { TransportEvent, TransportRequest } from '../../core/transport';
import { DONE, type StreamEvent } from '../http/event-parser';
import { CallReader } from './call-reader';
import { echo } from './echo';
import { askAbout, showCustomPause } from './interrupts';
import { callsIn } from './known-calls';
import { MessageReader } from './message-reader';
import type { Resume } from './resume';
import { readSnapshot } from './snapshot';
import { patchState } from './state';
import { fieldsOf, listOf, malformed, toEvent, toMessages, type WireEvent, type WireMessage } from './wire';

type Events = Generator<TransportEvent>;

/** What the request held. */
interface Sent {
  runId: string;
  messages: WireMessage[];
  state: Json;
  resume: Resume;
}

/** Turns an AG-UI event stream into transport events. It reads to the end, since more runs may follow the first. */
export async function* readResponse(
  stream: AsyncIterable<StreamEvent>,
  request: TransportRequest,
  sent: Sent,
): AsyncGenerator<TransportEvent> {
  const reader = new RunReader(request, sent);
  const { receipt, entries } = sent.resume;
  let isFirst = true;
  for await (const raw of stream) {
    if (raw === DONE) break;
    const event = toEvent(raw);
    // A run that never started leaves its interrupts open, so the next request cancels them.
    const wasRefused = event.type === 'RUN_ERROR' && entries.some(({ status }) => status === 'resolved');
    if (isFirst && !wasRefused) yield* receipt;
    isFirst = false;
    yield* reader.read(event);
  }
  yield* reader.end();
}

class RunReader {
  readonly #messages: MessageReader;
  readonly #calls: CallReader;
  #state: Json;
  /** Set while no run is under way. */
  #outcome: Partial<JsonObject> | undefined;
  #interrupts: Partial<JsonObject>[] = [];
  #customPause: Json | undefined;

  constructor(
    private readonly request: TransportRequest,
    private readonly sent: Sent,
  ) {
    const known = callsIn(
      request,
      sent.resume.expired.map(({ id }) => id),
    );
    this.#messages = new MessageReader(sent.messages);
    this.#calls = new CallReader(known, this.#messages, new Set(request.tools.map(({ name }) => name)));
    this.#state = sent.state;
  }

  *read(event: WireEvent): Events {
    const { type, entityId, encryptedValue } = event;
    switch (type) {
      case 'RUN_STARTED':
        this.#outcome = this.#customPause = undefined;
        return;
      case 'RUN_FINISHED':
        return yield* this.#finishRun(fieldsOf(event.outcome));
      case 'RUN_ERROR':
        throw new Error(ownMessage('serverError', { cause: event.message }));
      case 'MESSAGES_SNAPSHOT':
        if (!Array.isArray(event.messages)) throw malformed(type, 'list of messages');
        return yield* readSnapshot(toMessages(event.messages), this.request, this.#messages, this.#calls);
      case 'STATE_SNAPSHOT':
      case 'STATE_DELTA':
        this.#state = type === 'STATE_DELTA' ? patchState(this.#state, event.delta) : (event.snapshot ?? {});
        return yield echo({ agUiState: { value: this.#state } });
      case 'REASONING_ENCRYPTED_VALUE':
        if (entityId === undefined || encryptedValue === undefined) return;
        return yield* event.subtype === 'tool-call'
          ? this.#calls.annotate(entityId, { encryptedValue })
          : this.#messages.encrypt(entityId, encryptedValue);
      case 'CUSTOM':
        if (event.name === 'on_interrupt') this.#customPause = event.value ?? '';
        return;
    }
    if (/^TOOL_CALL_(START|ARGS|END|CHUNK|RESULT)$/.test(type)) yield* this.#calls.read(event);
    if (!/^(TEXT|REASONING)_MESSAGE_(START|CONTENT|END|CHUNK)$/.test(type)) return;
    if (type.startsWith('TEXT') && event.delta) for (const call of this.#calls.open) call.isPassed = true;
    yield* this.#messages.read(event);
  }

  *end(): Events {
    if (!this.#outcome) throw new Error(ownMessage('connectionClosed'));
    if (this.#outcome.type === 'cancelled') throw new Error(ownMessage('serverCancelled'));
    const calls = this.#calls;
    if (this.#interrupts.length > 0) yield* askAbout(this.#interrupts, this.sent.runId, calls);
    else if (this.#customPause !== undefined) yield* showCustomPause(this.#customPause, calls);
    else {
      // The server kept these for itself, and never said how they ended.
      for (const call of calls.open)
        if (call.isWithheld || (call.runsOn && call.isPassed)) yield* calls.stop(call);
    }
    // The agent runs its own loop, so its results need no further request.
    yield { type: 'step' };
    yield { type: 'finish' };
  }

  *#finishRun(outcome: Partial<JsonObject>): Events {
    const { type = 'success', pendingToolCallIds, interrupts } = outcome;
    const calls = this.#calls;
    this.#outcome = outcome;
    if (type === 'cancelled') {
      for (const call of calls.open) yield* calls.stop(call);
      return;
    }
    if (type !== 'success' && !(type === 'interrupt' && listOf(interrupts).length > 0)) {
      throw malformed('RUN_FINISHED', 'outcome');
    }
    yield* calls.endAll();
    const pending = listOf(pendingToolCallIds);
    if (pending.length > 0) for (const call of calls.open) call.isWithheld = !pending.includes(call.id);
    // A later run replaces the interrupts of an earlier one, but cannot leave a call to run unasked.
    const raised = listOf(interrupts).map(fieldsOf);
    const standing = this.#interrupts.filter(({ toolCallId }) =>
      calls.open.some(({ id }) => id === toolCallId),
    );
    this.#interrupts = [...new Map([...standing, ...raised].map((each) => [each.id, each])).values()];
  }
}
