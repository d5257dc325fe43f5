import type { Page } from 'playwright';
import { DELIBERATE_ERROR } from '../../../scripts/lib/deliberate-error.js';
import { PATIENCE } from './patience';
import { isSettled } from './settled';

export type Reading = {
  errors: string[];
  links: string[];
  anchors: string[];
  /** How far the page runs past the window, in pixels. */
  overflow: number;
  /** The tables that hide a column, by their first words. */
  cutTables: string[];
  headings: string[];
  props: string[];
  unplayed: string[];
  listings: { text: string; color: string }[];
};

/** Turns the open preview to a docs page, as the sidebar does. That is far quicker than loading it afresh. */
function turnTo({ storyId, patience }: { storyId: string; patience: number }) {
  const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
  return new Promise<void>((resolve, reject) => {
    channel.once('docsRendered', () => resolve());
    channel.once('storyMissing', () => reject(new Error(`${storyId} did not load.`)));
    channel.once('storyThrewException', () => reject(new Error(`${storyId} threw.`)));
    setTimeout(() => reject(new Error(`${storyId} did not render.`)), patience);
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
  });
}

/** A story whose loader or `beforeEach` fails shows that in its place, but logs nothing. */
function logFailedStories() {
  Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__').on(
    'storyFinished',
    ({ storyId, status }: { storyId: string; status: string }) =>
      status === 'error' && console.error(`${storyId} failed.`),
  );
}

/** The staged stories on the page whose scene was not set, so that they show the wrong state. */
function unplayedStories() {
  type Render = { id: string; story?: { tags: string[] }; renderOptions: { autoplay?: boolean } };
  const renders: Render[] = Reflect.get(window, '__STORYBOOK_PREVIEW__').storyRenders;
  return renders
    .filter(({ story, renderOptions }) => story?.tags.includes('staged') && !renderOptions.autoplay)
    .map(({ id }) => id);
}

/** Opens the preview in the dark scheme, and gives a function that reads one docs page in it. */
export async function openManual(page: Page, url: string) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/favicon.ico', (route) => route.fulfill({ status: 204 }));
  await page.goto(`${url}iframe.html?viewMode=docs&id=back-ends-quick-start--docs&globals=scheme:dark`);
  // The highlighter loads with the first page that has code.
  await page.locator('pre.prismjs').first().waitFor();
  await page.waitForFunction(isSettled);
  await page.evaluate(logFailedStories);

  return async (id: string): Promise<Reading> => {
    await page
      .evaluate(turnTo, { storyId: id, patience: PATIENCE })
      .catch((error) => errors.push(error.message));
    await page.waitForFunction(isSettled);
    const { shownErrors, ...found } = await page.evaluate(() => ({
      // In a model's answer, a link that starts at the root is routed by the example's own `Link`.
      links: [...document.querySelectorAll('#storybook-docs a[href]:not(.tc-markdown [href^="/"])')].map(
        (link) => link.getAttribute('href')!,
      ),
      anchors: [...document.querySelectorAll('#storybook-docs [id]')].map((element) => element.id),
      overflow: document.documentElement.scrollWidth - window.innerWidth,
      // The library's own tables say what is out of view.
      cutTables: [...document.querySelectorAll('#storybook-docs table:not(.tc-scope *)')]
        .filter((table) =>
          [...table.querySelectorAll('td')].some((cell) => cell.getBoundingClientRect().right > innerWidth),
        )
        .map((table) => table.textContent.slice(0, 40)),
      headings: [...document.querySelectorAll('.sbdocs-content > h2')].map(({ id }) => id),
      props: [...document.querySelectorAll('.docblock-argstable td:first-child > span:first-child')].map(
        (name) => name.textContent,
      ),
      listings: [...document.querySelectorAll('#storybook-docs pre.prismjs > *')].map((code) => ({
        text: code.textContent,
        color: getComputedStyle(code).color,
      })),
      shownErrors: [...document.querySelectorAll('.sb-show-errordisplay #error-message')].map(
        (each) => each.textContent,
      ),
    }));
    return {
      ...found,
      unplayed: await page.evaluate(unplayedStories),
      errors: [...errors.splice(0), ...shownErrors].filter((text) => !text.includes(DELIBERATE_ERROR)),
    };
  };
}
