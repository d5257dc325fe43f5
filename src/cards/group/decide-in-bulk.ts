import type { CardHost } from '../card-host';
import type { Decide } from './coverage';

/**
 * Runs each decision, and marks its call as decided in bulk until the handler has finished. Gives a promise
 * for each handler that is still at work. A handler that fails does not keep the others from running.
 */
export function decideInBulk(decisions: [id: string, decide: Decide][], host: CardHost): Promise<unknown>[] {
  return decisions.flatMap(([id, decide]) => {
    const unmark = (): void => void host.decidedInBulk?.delete(id);
    host.decidedInBulk?.add(id);
    const outcome = attempt(decide);
    if (outcome instanceof Promise) return [outcome.finally(unmark)];
    unmark();
    return [];
  });
}

function attempt(decide: Decide): unknown {
  try {
    return decide();
  } catch (error) {
    return Promise.reject(error);
  }
}
