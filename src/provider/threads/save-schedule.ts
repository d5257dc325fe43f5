import type { Agent } from '../../core/agent';
import { callsOfMessage } from '../message-calls';

const BATCH_MS = 1000;

interface Occasions {
  save: () => void;
  /** The person has come back to this tab. */
  onReturn: () => void;
}

/**
 * Calls `save` at once for a new message, status or question and when the page hides, and once a second for
 * what streams in between. Returns the way to stop.
 */
export function scheduleSaves(agent: Agent, { save, onReturn }: Occasions): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let outline = outlineOf(agent);

  function saveNow(): void {
    clearTimeout(timer);
    timer = undefined;
    save();
  }

  const unsubscribe = agent.subscribe(() => {
    const before = outline;
    outline = outlineOf(agent);
    if (outline === before) timer ??= setTimeout(saveNow, BATCH_MS);
    else saveNow();
  });
  const onVisibility = (): void => (document.visibilityState === 'hidden' ? saveNow() : onReturn());
  document.addEventListener('visibilitychange', onVisibility);
  window.addEventListener('pagehide', saveNow);

  return () => {
    clearTimeout(timer);
    unsubscribe();
    document.removeEventListener('visibilitychange', onVisibility);
    window.removeEventListener('pagehide', saveNow);
  };
}

function outlineOf(agent: Agent): string {
  const last = agent.getMessages().at(-1);
  const statuses = callsOfMessage(last).map(({ status, question }) => (question ? 'asking' : status));
  return [agent.getIsStreaming(), last?.id, ...statuses].join();
}
