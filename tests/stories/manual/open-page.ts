import type { Browser, BrowserContextOptions, Page } from 'playwright';
import { PATIENCE } from './patience';

/** Under this name, Storybook ends a story's animations instead of waiting 100 ms for them after each render. */
export const NO_ANIMATION_WAIT = { userAgent: 'StorybookTestRunner' };

export async function openPage(browser: Browser, options?: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(PATIENCE);
  return page;
}
