import { isRecord } from '../../core/values/json';
import type { ToolCallSource } from '../../core/call/display';
import type { TransportEvent, TransportRequest } from '../../core/transport';
import type { InputChunk, InputErrorChunk, OutputChunk, ToolChunk } from './chunks';
import { writeEcho, type Echo } from './echo';
import { describeRefusal } from './refusal';
import { sourceFromChunk, sourcesFromOutput } from './sources';

type Events = Generator<TransportEvent>;

interface Call {
  id: string;
  name: string;
  runsOn?: 'server';
  byProvider?: boolean;
  approvalId?: string;
  hasOutput?: boolean;
  /** Held back until its step proves to have ended well: a token limit also leaves broken arguments. */
  refusal?: InputErrorChunk;
  sourceKeys?: Set<string>;
  echo?: Echo['aiSdkCall'];
}

export interface CallReader {
  /** The calls of the current step. */
  step: ReadonlyMap<string, Call>;
  read: (chunk: ToolChunk) => Events;
  /** Closes a step that ended well. */
  endStep: () => Events;
  /** Closes a step that the server took back. */
  dropStep: () => Events;
}

/** Follows the tool calls of one response. */
export function createCallReader({ tools, messages }: TransportRequest): CallReader {
  const last = messages.at(-1);
  // The outcome of an approval arrives under the id of the response before.
  const earlier = last?.role === 'assistant' ? last.toolCalls : [];
  const known = new Map<string, Call>(earlier.map(({ id, name }) => [id, { id, name }]));
  const step = new Map<string, Call>();
  // A source names no call. It goes to the latest search, or else to this step's latest call on the server.
  let latestSearch: Call | undefined;
  let latestInStep: Call | undefined;
  let unplaced: ToolCallSource[] = [];

  function* addSources(call: Call | undefined, sources: ToolCallSource[]): Events {
    if (!call) return void unplaced.push(...sources);
    const keys = (call.sourceKeys ??= new Set());
    const fresh = sources.filter(({ title, sourceUrl }) => {
      const key = `${sourceUrl} ${title}`;
      return !keys.has(key) && keys.add(key);
    });
    if (fresh.length > 0) yield { type: 'tool_sources', id: call.id, sources: fresh };
  }

  function* noteActivity(call: Call): Events {
    if (!call.runsOn || call.refusal) return;
    latestInStep = call;
    if (call.byProvider || /search/i.test(call.name)) latestSearch = call;
    yield* addSources(call, unplaced.splice(0));
  }

  function* readInput(chunk: InputChunk): Events {
    const { toolCallId: id, toolName: name, providerExecuted, dynamic, providerMetadata, input } = chunk;
    const isNew = !step.has(id);
    const call: Call = step.get(id) ?? { id, name };
    step.set(id, call);
    known.set(id, call);
    call.byProvider ||= providerExecuted;
    if (call.byProvider || !tools.some((tool) => tool.name === name)) call.runsOn = 'server';
    const { runsOn } = call;
    if (isNew) yield { type: 'tool_call_start', id, name, runsOn };

    const isWhole = chunk.type === 'tool-input-available';
    // The server runs its tool whatever the input, so a card must show one that is no object too.
    const isWrapped = isWhole && runsOn && input !== undefined && !isRecord(input);
    call.echo = {
      providerExecuted: call.byProvider,
      dynamic: dynamic ?? call.echo?.dynamic,
      providerMetadata: providerMetadata ?? call.echo?.providerMetadata,
      input: isWrapped ? input : undefined,
    };
    yield* writeEcho('aiSdkCall', call.echo, id);
    if (chunk.type === 'tool-input-error') call.refusal = chunk;
    if (!isWhole) return;
    yield { type: 'tool_call', id, name, runsOn, input: isWrapped ? { input } : input };
    yield* noteActivity(call);
  }

  function* readOutput(chunk: OutputChunk): Events {
    const id = chunk.toolCallId;
    const call = known.get(id);
    if (!call || call.refusal) return;
    call.hasOutput = true;
    yield* writeEcho('aiSdkResult', chunk.providerMetadata, id);
    if (chunk.type === 'tool-output-denied') return yield { type: 'tool_denied', id };
    if (chunk.type === 'tool-output-error') return yield { type: 'tool_error', id, error: chunk.errorText };
    const { output: result = null, preliminary } = chunk;
    yield* noteActivity(call);
    if (!preliminary) yield* addSources(call, sourcesFromOutput(call.name, result));
    yield { type: 'tool_result', id, result, preliminary };
  }

  function* read(chunk: ToolChunk): Events {
    switch (chunk.type) {
      case 'tool-input-start':
      case 'tool-input-available':
      case 'tool-input-error':
        return yield* readInput(chunk);
      case 'tool-input-delta':
        return yield { type: 'tool_call_delta', id: chunk.toolCallId, delta: chunk.inputTextDelta };
      case 'tool-output-available':
      case 'tool-output-error':
      case 'tool-output-denied':
        return yield* readOutput(chunk);
      case 'tool-approval-request': {
        const { toolCallId: id, approvalId, signature, inputSchemaInput } = chunk;
        const call = known.get(id);
        if (call) call.approvalId = approvalId;
        yield* writeEcho('aiSdkApproval', { id: approvalId, signature, inputSchemaInput }, id);
        // A policy on the server answers an automatic request in this same stream.
        if (!chunk.isAutomatic) yield { type: 'approval_request', id };
        return;
      }
      case 'tool-approval-response':
        for (const { id, approvalId } of known.values()) {
          if (approvalId === chunk.approvalId && !chunk.approved) {
            yield { type: 'tool_denied', id, reason: chunk.reason };
          }
        }
        return;
      case 'source-url':
      case 'source-document':
        return yield* addSources(latestSearch ?? latestInStep, [sourceFromChunk(chunk)]);
    }
  }

  function clearStep(): void {
    step.clear();
    latestInStep = undefined;
    unplaced = [];
  }

  function* endStep(): Events {
    for (const { id, name, refusal } of step.values()) {
      if (!refusal) continue;
      yield { type: 'tool_call', id, name, input: refusal.input };
      yield { type: 'tool_error', id, error: describeRefusal(refusal) };
    }
    clearStep();
  }

  function* dropStep(): Events {
    for (const id of step.keys()) yield { type: 'tool_stopped', id };
    clearStep();
  }

  return { step, read, endStep, dropStep };
}
