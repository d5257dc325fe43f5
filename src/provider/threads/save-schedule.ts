import type { Agent } from '../../core/agent';
import { callsOfMessage } from '../message-calls';

const BATCH_MS = 1000;

interface Occasions {
  save: () => void;
  /** The page is closing or reloading. */
  onClose: () => void;
  /** The person has come back to this tab. */
  onReturn: () => void;
}

/**
 * Calls `save` at once for a new message, status or question and when the page hides, and once a second for
 * what streams in between. Returns the way to stop.
 */
export function scheduleSaves(agent: Agent, { save, onClose, onReturn }: Occasions): () => void {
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
  // Two windows that stand side by side are both visible, so only the focus tells of a return.
  const listeners = Object.entries({ visibilitychange: onVisibility, focus: onReturn, pagehide: onClose });
  const targetOf = (type: string): EventTarget | undefined =>
    type === 'visibilitychange' ? globalThis.document : globalThis.window;
  for (const [type, listener] of listeners) targetOf(type)?.addEventListener(type, listener);

  return () => {
    clearTimeout(timer);
    unsubscribe();
    for (const [type, listener] of listeners) targetOf(type)?.removeEventListener(type, listener);
  };
}

function outlineOf(agent: Agent): string {
  const last = agent.getMessages().at(-1);
  const statuses = callsOfMessage(last).map(({ status, question }) => (question ? 'asking' : status));
  return [agent.getIsStreaming(), last?.id, ...statuses].join();
}
