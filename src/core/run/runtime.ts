import type { AgentEvent, RuntimeOptions } from '../agent-options';

/**
 * What the parts of an agent share. Listeners can call any action, so they run only inside `commit`, when
 * the state is whole; whoever goes on after a commit checks again that its work still stands.
 */
export interface Runtime {
  /** Always the newest options. */
  readonly options: RuntimeOptions;
  /** Moves the turn on if it can, then tells the listeners. */
  commit: () => void;
  /** Commits shortly, so that a burst of changes notifies once. */
  commitSoon: () => void;
  /** Runs `effect` in the next commit. */
  defer: (effect: () => void) => void;
  /** Reports `event` in the next commit. */
  emit: (event: AgentEvent) => void;
}
