/** Chromatic captures a story in each of these. Renaming one discards its baselines there. */
export const MODES = {
  light: { scheme: 'light', colorScheme: 'light' },
  dark: { scheme: 'dark', colorScheme: 'dark' },
} as const;

export type Scheme = keyof typeof MODES;

const PATIENCE_MS = 30_000;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** A lazy picture that is out of view has not been asked for, and may never be. */
const isOnItsWay = (image: HTMLImageElement): boolean => !image.complete && image.loading !== 'lazy';

function findLoading(canvas: HTMLElement): string | undefined {
  // Reading the size lays the story out, which is when a browser asks for the fonts that it needs.
  canvas.getBoundingClientRect();
  if (canvas.ownerDocument.fonts.status === 'loading') return 'A font';
  const part =
    canvas.querySelector('[data-tc-loading]') ?? [...canvas.querySelectorAll('img')].find(isOnItsWay);
  return part && (part.cloneNode() as Element).outerHTML.slice(0, 200);
}

/**
 * Resolves once a story is final: its fonts and pictures are there, and nothing in it is marked
 * `data-tc-loading`, as a view that loads on demand, code without its colours and a suspended renderer are.
 */
export async function settled(canvasElement: HTMLElement): Promise<void> {
  // A story may freeze `Date`, so time is read from the frames.
  const start = await nextFrame();
  // What has just arrived may measure itself in the next frame, and then ask for something more.
  for (let calmFrames = 0; calmFrames < 2;) {
    const loading = findLoading(canvasElement);
    calmFrames = loading ? 0 : calmFrames + 1;
    const waited = (await nextFrame()) - start;
    if (loading && waited > PATIENCE_MS) {
      throw new Error(`${loading} is still loading after ${PATIENCE_MS / 1000} seconds.`);
    }
  }
}
