import { page } from 'vitest/browser';

/** The height of the browser window in tests/support/browser-config.ts. */
const MAX_HEIGHT = 2400;

/** Brings the whole story into view. */
export async function fitFrame(storyId: string): Promise<void> {
  const frame = document.querySelector<HTMLElement>('.story-frame');
  if (!frame) throw new Error(`${storyId} drew no story frame.`);
  // After a story in forced colours, Chromium can go on painting the page's own background in them.
  frame.style.background = 'var(--page-background)';
  await document.fonts.ready;

  const height = Math.ceil(frame.getBoundingClientRect().bottom + window.scrollY);
  if (height > MAX_HEIGHT) {
    throw new Error(
      `${storyId} is ${height} px tall, and a screenshot holds ${MAX_HEIGHT}. Split the story.`,
    );
  }
  if (height > window.innerHeight) await page.viewport(window.innerWidth, height);
}
