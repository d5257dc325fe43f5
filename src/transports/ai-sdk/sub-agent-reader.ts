import { readLiveReport } from '../../core/live-report';
import type { TransportEvent } from '../../core/transport';
import { isRecord, isSameJson } from '../../core/values/json';
import { metadataOf } from './call-metadata';
import { readReport } from './report-reader';
import { sourcesFromOutput } from './sources';
import { readSubAgentMessage, type SubAgentMessage } from './sub-agent-message';
import { hasBrokenInput, inputOf, nameOf, type ToolPart } from './ui-part';

type Events = Generator<TransportEvent>;

interface SubCall {
  id: string;
  name: string;
  hasInput?: boolean;
  hasEnded?: boolean;
  partialResult?: unknown;
  outputEnd?: number;
  metadata?: unknown;
  subAgent?: SubAgentReader;
}

/** Follows the sub-agent of one call. Each snapshot repeats all that came before, and only its news is passed on. */
export class SubAgentReader {
  readonly #calls = new Map<string, SubCall>();
  #text: string | null = null;

  constructor(
    private readonly parentId: string,
    /** Gives an id that no other call of the response has. A sub-agent's own ids may equal its parent's. */
    private readonly claimId: (wanted: string) => string,
  ) {}

  /** Gives the parent its sub-calls, and the sub-agent's text as its result. */
  *read({ text, calls }: SubAgentMessage, preliminary: boolean | undefined): Events {
    for (const { key, part } of calls) yield* this.#readPart(key, part);
    if (!preliminary || text !== this.#text) {
      yield { type: 'tool_result', id: this.parentId, result: text, preliminary };
    }
    this.#text = text;
  }

  *#readPart(key: string, part: ToolPart): Events {
    const { parentId } = this;
    const name = nameOf(part);
    let call = this.#calls.get(key);
    // Some SDK versions write a call over an earlier one that had its id.
    if (!call || call.name !== name || (call.hasEnded && !hasEnded(part))) {
      call = { id: this.claimId(`${parentId}/${key}`), name };
      this.#calls.set(key, call);
      yield {
        type: 'tool_call_start',
        id: call.id,
        name,
        runsOn: 'server',
        displayName: part.title,
        parentId,
      };
    }
    if (call.hasEnded || part.state === 'input-streaming') return;
    const { id } = call;
    if (!call.hasInput)
      yield { type: 'tool_call', id, name, runsOn: 'server', input: shownInput(part), parentId };
    call.hasInput = true;
    const metadata = metadataOf(part);
    if (metadata && !isSameJson(metadata, call.metadata)) yield { type: 'tool_metadata', id, metadata };
    call.metadata = metadata;
    call.hasEnded = hasEnded(part);
    if (part.state === 'output-error') yield { type: 'tool_error', id, error: part.errorText ?? '' };
    if (part.state === 'output-denied') yield { type: 'tool_denied', id, reason: part.approval?.reason };
    if (part.state === 'output-available') yield* this.#readOutput(call, part);
  }

  *#readOutput(call: SubCall, { toolCallId, output = null, preliminary }: ToolPart): Events {
    const { id, name } = call;
    const report = preliminary ? readLiveReport(output, toolCallId) : undefined;
    if (report) yield* readReport(call, report);
    const result = report ? report.result : output;
    if (result === undefined) return;
    const message = readSubAgentMessage(result);
    if (message)
      return yield* (call.subAgent ??= new SubAgentReader(id, this.claimId)).read(message, preliminary);
    if (preliminary && isSameJson(result, call.partialResult)) return;
    call.partialResult = preliminary ? result : undefined;
    const sources = preliminary ? [] : sourcesFromOutput(name, result);
    if (sources.length > 0) yield { type: 'tool_sources', id, sources };
    yield { type: 'tool_result', id, result, preliminary };
  }
}

function hasEnded({ state, preliminary }: ToolPart): boolean {
  return state === 'output-available' ? !preliminary : state.startsWith('output-');
}

/** The server runs its tool whatever the input, so a card must show one that is no object too. */
function shownInput(part: ToolPart): unknown {
  const input = inputOf(part);
  return input === undefined || isRecord(input) || hasBrokenInput(part) ? input : { input };
}
