import { commands, page } from 'vitest/browser';

/** A taller screenshot is too much to review. */
const MAX_HEIGHT = 2800;

/** Brings the whole story into view, and gives the undoing of that. */
export async function fitFrame(storyId: string): Promise<(() => Promise<void>) | undefined> {
  const frame = document.querySelector<HTMLElement>('.story-frame');
  if (!frame) throw new Error(`${storyId} drew no story frame.`);
  await document.fonts.ready;
  const bottom = frame.getBoundingClientRect().bottom + window.scrollY;
  const height = Math.ceil(bottom);
  // After a story in forced colours, Chromium can go on painting the page's own background in them.
  // So the frame paints every pixel of the shot, down to a last row that it would only partly reach.
  frame.style.background = 'var(--page-background)';
  frame.style.paddingBottom = `calc(${getComputedStyle(frame).paddingBottom} + ${height - bottom}px)`;

  if (height > MAX_HEIGHT) {
    throw new Error(
      `${storyId} is ${height} px tall, and a screenshot holds ${MAX_HEIGHT}. Split the story.`,
    );
  }
  if (height <= window.innerHeight) return undefined;
  // The window is tall only while it has to be, since each frame that Chromium draws costs by its area.
  const before = window.innerHeight;
  await commands.setWindowHeight(height);
  await page.viewport(window.innerWidth, height);
  return () => commands.setWindowHeight(before);
}
