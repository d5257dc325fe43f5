import { flushSync } from 'react-dom';
import { findNextInTabOrder, needsWholePage } from './keys';

/** A page that is never idle still gets a batch this often. */
const PATIENCE_MS = 200;
/** With less idle time left than this, the next batch waits for another pause. */
const BATCH_MS = 10;

interface EmptyBatch {
  /** Puts its content in the page, where the browser may still skip it. */
  draw: () => void;
  /** Draws it, and has the browser treat it like one in view. */
  layOut: () => void;
}

/** The batches of one page that are still empty, oldest first. */
interface Backlog {
  batches: Map<Element, EmptyBatch>;
  stop: () => void;
}

const backlogs = /* @__PURE__ */ new WeakMap<Document, Backlog>();

/**
 * Draws a batch when the browser is idle, or at once when the person needs it. The caller calls the returned
 * function when the batch has been drawn, or has gone.
 */
export function addToBacklog(element: Element, batch: EmptyBatch): () => void {
  const page = element.ownerDocument;
  const backlog = backlogs.get(page) ?? startBacklog(page);
  backlogs.set(page, backlog);
  backlog.batches.set(element, batch);
  return () => {
    backlog.batches.delete(element);
    if (backlog.batches.size > 0) return;
    backlog.stop();
    backlogs.delete(page);
  };
}

function startBacklog(page: Document): Backlog {
  const batches: Backlog['batches'] = new Map();
  const listening = new AbortController();
  let idle = requestIdleCallback(drawNewest, { timeout: PATIENCE_MS });

  function drawNewest(deadline: IdleDeadline): void {
    idle = requestIdleCallback(drawNewest, { timeout: PATIENCE_MS });
    for (const { draw } of [...batches.values()].reverse()) {
      // Drawing at once lets the deadline count the work. A transition would start over on each streamed piece.
      flushSync(draw);
      if (deadline.timeRemaining() < BATCH_MS) return;
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (needsWholePage(event)) return drawAll();
    const next = findNextInTabOrder(event, batches.keys());
    if (next) flushSync(() => batches.get(next)?.draw());
  }

  function drawAll(): void {
    forEachAtOnce(page, ({ draw }) => draw());
  }

  // Chromium leaves out of a selection what it skips, if that was drawn after the selection was made.
  function layOutSelected(): void {
    const selection = page.getSelection();
    if (selection?.type !== 'Range') return;
    const range = selection.getRangeAt(0);
    forEachAtOnce(page, ({ layOut }, element) => range.intersectsNode(element) && layOut());
  }

  const options = { capture: true, signal: listening.signal };
  page.addEventListener('keydown', onKeyDown, options);
  page.addEventListener('selectionchange', layOutSelected, options);
  page.defaultView?.addEventListener('beforeprint', drawAll, options);

  return {
    batches,
    stop() {
      cancelIdleCallback(idle);
      listening.abort();
    },
  };
}

function forEachAtOnce(page: Document, act: (batch: EmptyBatch, element: Element) => void): void {
  const actOnEach = (): void => backlogs.get(page)?.batches.forEach(act);
  flushSync(actOnEach);
  // A batch of messages may have brought in the batches of a long answer.
  flushSync(actOnEach);
}
