import { recordOf } from '../call/fixed-result';
import { mergeLooks, reduce } from '../call/reducer';
import type { EveryField } from '../call/snapshot';
import type { CallArguments, CallState, Phase } from '../call/state';
import { copyData } from '../values/copy-data';
import { isSameJson, type Json } from '../values/json';
import { fromTaggedJson, toTaggedJson } from '../values/tagged-json';
import type { SavedArguments, SavedCall, SavedOutcome } from './format';

/** A call as it is saved. One that is under way is saved as stopped, unless it waits for a person. */
export function saveCall(live: CallState): EveryField<SavedCall> {
  const state = waitsForPerson(live) ? live : interrupted(live);
  const {
    id,
    wireId,
    name,
    runsOn,
    look,
    args,
    phase,
    released,
    serverApproval,
    approvalReason,
    startedAt,
    sources,
    echo,
    ...unsaved
  } = state;
  unsaved satisfies Record<string, never>;
  return {
    id,
    wireId,
    name,
    runsOn,
    displayName: look.displayName,
    tone: look.tone,
    sensitive: look.sensitive && [...look.sensitive],
    args: saveArguments(args),
    outcome: saveOutcome(phase),
    released,
    serverApproval,
    approvalReason,
    startedAt,
    sources,
    echo,
  };
}

/** Only a call of the conversation's last turn can come back waiting. */
export function restoreCall(saved: SavedCall, isLastTurn: boolean): CallState {
  const {
    id,
    wireId,
    name,
    runsOn,
    released = false,
    serverApproval,
    approvalReason,
    startedAt,
    sources,
    echo,
  } = saved;
  const args = copyData(restoreArguments(saved.args), { frozen: true });
  const phase = restoreOutcome(saved.outcome);
  const look = mergeLooks({}, saved);
  const state = {
    id,
    wireId,
    name,
    runsOn,
    look,
    args,
    phase,
    released,
    serverApproval,
    approvalReason,
    startedAt,
    sources,
    echo,
  };
  return isLastTurn && waitsForPerson(state) ? state : interrupted(state);
}

function waitsForPerson({ phase, released, args }: CallState): boolean {
  return (phase.name === 'waiting' || phase.name === 'verifying') && released && args.stage === 'accepted';
}

/** The state of a call whose page has closed. */
function interrupted(state: CallState): CallState {
  const { phase } = state;
  // A queued tool starts right after listeners have heard of it, which may be before they save again.
  const begun = phase.name === 'queued' ? reduce(state, { type: 'start' }, phase.since) : state;
  const stopped = reduce(begun, { type: 'stop' }, 0);
  // Nobody knows for how long it went on running.
  return begun.phase.name === 'running' ? { ...stopped, phase: { name: 'stopped' } } : stopped;
}

function saveArguments(args: CallArguments): SavedArguments {
  if (args.stage === 'unchecked') return { stage: args.stage, input: args.value };
  const value = toTaggedJson(args.value);
  if (args.stage === 'partial') return { stage: args.stage, value };
  if (args.stage === 'refused') {
    return {
      stage: args.stage,
      value,
      input: args.input as Json,
      asWritten: args.asWritten,
      errors: args.errors,
    };
  }
  const { stage, input, edited } = args;
  // The text is compared, because a schema may put the keys in another order.
  return { stage, input, edited, ...(JSON.stringify(value) !== JSON.stringify(input) && { value }) };
}

function restoreArguments(saved: SavedArguments): CallArguments {
  if (saved.stage === 'unchecked') return { stage: saved.stage, value: saved.input };
  const tagged = saved.stage === 'accepted' && saved.value === undefined ? saved.input : saved.value;
  const value = fromTaggedJson(tagged ?? null) as Record<string, unknown>;
  if (saved.stage === 'accepted')
    return { stage: saved.stage, value, input: saved.input, edited: saved.edited ?? false };
  return { ...saved, value };
}

function saveOutcome(phase: Phase): SavedOutcome {
  switch (phase.name) {
    case 'waiting':
    case 'verifying':
      return { name: 'waiting', since: phase.since };
    case 'completed': {
      const { name, modelOutput, durationMs } = phase;
      const result = recordOf(phase.result);
      return { name, result, durationMs, ...(!isSameJson(result, modelOutput) && { modelOutput }) };
    }
    case 'failed':
      return { name: phase.name, error: phase.error, durationMs: phase.durationMs };
    case 'denied':
      return { name: phase.name, by: phase.by, reason: phase.reason };
    default:
      return { name: 'stopped', durationMs: 'durationMs' in phase ? phase.durationMs : undefined };
  }
}

function restoreOutcome(saved: SavedOutcome): Phase {
  if (saved.name === 'waiting') return { name: saved.name, since: saved.since ?? Date.now() };
  if (saved.name !== 'completed') return saved;
  const { name, result, modelOutput = result ?? null, durationMs } = saved;
  return {
    name,
    result: { value: result === undefined ? undefined : fromTaggedJson(result) },
    modelOutput,
    durationMs,
  };
}
