import { afterEach, expect, inject } from 'vitest';
import { shootEachScheme } from '../../../src/storybook/vitest/page/each-scheme';

declare module 'vitest' {
  interface ProvidedContext {
    comparesPixels: boolean;
  }
}

/** A taller screenshot is too much to review. */
const MAX_HEIGHT = 2800;

// After a story in forced colours, Chromium can go on painting the page's own background in them.
document.head.appendChild(document.createElement('style')).textContent =
  '.story-frame { background: var(--page-background) }';

afterEach(async (context) => {
  // Storybook's accessibility addon checks the light scheme.
  const options = { comparesPixels: inject('comparesPixels'), hasPassedAxe: true };
  await shootEachScheme(context, '.story-frame, .tc-story', options);
  expect(window.innerHeight, 'The story is too tall. Split it').toBeLessThanOrEqual(MAX_HEIGHT);
});
