/** Frames are counted and not seconds, so that a slow page is not mistaken for one that never draws its work. */
const PATIENCE_FRAMES = 1800;
/** Longer than any contender's throttle, delayed announcement or opening transition. */
const GRACE_MS = 320;

// Taken now, so that the leak check does not count the benchmark's own timers.
const { setTimeout, requestAnimationFrame, requestIdleCallback } = window;
const channel = new MessageChannel();

/** A new task, without the 4 ms that nested timers wait. */
function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** Resolves after the next frame's style, layout and paint. */
export async function nextFrame(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(resolve));
  await nextTask();
}

export function wait(ms: number): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Leaves the page to itself for a while. Waiting uses no processor time. */
export async function rest(): Promise<void> {
  await wait(GRACE_MS);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 5000 }));
}

/** Lets deferred work finish, so that it is counted too. */
export async function settle(): Promise<void> {
  await nextFrame();
  await rest();
  await nextFrame();
}

/** Waits until the page has stopped adding elements, as a chat does that draws its history bit by bit. */
export async function settleFully(): Promise<void> {
  const elements = document.getElementsByTagName('*');
  for (let count = -1; count !== elements.length; await settle()) count = elements.length;
}

export async function until(what: string, holds: () => unknown): Promise<void> {
  for (let frames = 0; !holds(); frames++) {
    if (frames > PATIENCE_FRAMES) throw new Error(`Gave up waiting until ${what}.`);
    await nextFrame();
  }
}

/**
 * Delivers a few items together, as a network would, then lets a frame be drawn. With a task for each item,
 * a slow contender would be made to draw more frames than a fast one.
 */
export async function stream<Item>(
  items: Item[],
  perFrame: number,
  emit: (item: Item) => void,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    emit(item);
    if ((index + 1) % perFrame === 0) await nextFrame();
  }
}
