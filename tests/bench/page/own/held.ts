/** What the page has begun and not yet ended. */
export interface Held {
  timers: Set<unknown>;
  objectUrls: Set<string>;
}

type Start = (run: (...args: unknown[]) => void, ...rest: unknown[]) => number;

/** Each way to run something later, with the function that cancels it. */
const TIMERS = [
  { start: 'setTimeout', cancel: 'clearTimeout', ids: 'timer' },
  { start: 'setInterval', cancel: 'clearInterval', ids: 'timer' },
  { start: 'requestAnimationFrame', cancel: 'cancelAnimationFrame', ids: 'frame' },
  { start: 'requestIdleCallback', cancel: 'cancelIdleCallback', ids: 'idle' },
] as const;

/** Keeps count from now on. */
export function watchHeld(): Held {
  const timers = new Set<string>();
  for (const { start, cancel, ids } of TIMERS) {
    const realStart = window[start] as Start;
    const realCancel = window[cancel];
    const watchedStart: Start = (run, ...rest) => {
      const id = realStart(
        (...args) => {
          if (start !== 'setInterval') timers.delete(ids + id);
          run(...args);
        },
        ...rest,
      );
      timers.add(ids + id);
      return id;
    };
    const watchedCancel = (id: number): void => {
      timers.delete(ids + id);
      realCancel(id);
    };
    Object.assign(window, { [start]: watchedStart, [cancel]: watchedCancel });
  }

  const objectUrls = new Set<string>();
  const { createObjectURL, revokeObjectURL } = URL;
  URL.createObjectURL = (source) => {
    const url = createObjectURL(source);
    objectUrls.add(url);
    return url;
  };
  URL.revokeObjectURL = (url) => {
    objectUrls.delete(url);
    revokeObjectURL(url);
  };
  return { timers, objectUrls };
}
