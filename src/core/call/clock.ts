import type { CallState, RunningPhase } from './state';

/** The phase with its clock stopped while a person is needed, and going again once they are not. */
export function withClock(phase: RunningPhase, now: number): RunningPhase {
  const { question, isHeld, pausedSince, pausedMs = 0 } = phase;
  if (question || isHeld) return { ...phase, pausedSince: pausedSince ?? now };
  if (pausedSince === undefined) return phase;
  return { ...phase, pausedSince: undefined, pausedMs: pausedMs + Math.max(0, now - pausedSince) };
}

/** For how long a running call has run, without the time that it waited for a person. */
export function runningTime({ phase, startedAt }: CallState, now: number): number | undefined {
  if (phase.name !== 'running' || startedAt === undefined) return undefined;
  return Math.max(0, (phase.pausedSince ?? now) - startedAt - (phase.pausedMs ?? 0));
}
