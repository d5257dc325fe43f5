import { afterEach, expect, inject } from 'vitest';
import { page } from 'vitest/browser';
import { shotName } from '../../../scripts/lib/shot-name.js';

declare module 'vitest' {
  interface ProvidedContext {
    comparesPixels: boolean;
  }
  interface TaskMeta {
    storyId?: string;
  }
}

/** The height of the browser window in vitest.config.ts. */
const MAX_HEIGHT = 2400;

afterEach(async ({ task }) => {
  const { storyId } = task.meta;
  // A story whose `play` or axe check failed must not become a baseline.
  if (!storyId || task.result?.state === 'fail' || !inject('comparesPixels')) return;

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

  // The hook's timeout bounds this. Vitest never clears the matcher's own timer, which would delay its exit.
  await expect(page.elementLocator(frame)).toMatchScreenshot(shotName(storyId), { timeout: 0 });
});
