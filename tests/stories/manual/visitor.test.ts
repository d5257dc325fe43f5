import { chromium, type Browser, type Page } from 'playwright';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../../../scripts/lib/chromium.js';
import { NO_ANIMATION_WAIT, openPage } from './open-page';
import { PATIENCE, WHOLE_WALK } from './patience';
import { isSettled } from './settled';

const { url, entries } = inject('storybook');

/** The buttons that an app has to wire up. A part works its other buttons by itself. */
const ACTIONS = '^(Allow|Deny|Cancel|Retry|Skip|Stop|Try again|Erlauben|Ablehnen)\\b';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await chromium.launch(launchOptions());
  page = await openPage(browser, NO_ANIMATION_WAIT);
});
afterAll(() => browser?.close());

const open = (id: string) => page.goto(`${url}iframe.html?id=${id}&globals=a11y.manual:!true`);
const button = (name: string) => page.getByRole('button', { name, exact: true });

/** Runs in the page: presses one button of each name in a story, and gives the names that changed nothing. */
async function findDeadButtons({
  storyId,
  pattern,
  patience,
}: {
  storyId: string;
  pattern: string;
  patience: number;
}) {
  const channel = Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__');
  const root = document.querySelector<HTMLElement>('#storybook-root')!;
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  const until = async (isDone: () => unknown, limit = patience) => {
    // Counting pauses, rather than reading the clock, keeps pace with the story's own timers on a busy machine.
    for (let waited = 0; waited < limit && !isDone(); waited += 20) await pause();
    return Boolean(isDone());
  };
  const draw = (event: string) =>
    new Promise((resolve) => {
      channel.once('storyFinished', resolve);
      channel.once('storyUnchanged', resolve);
      channel.emit(event, { storyId, viewMode: 'story' });
    });
  const nameOf = (each: HTMLElement) => each.ariaLabel ?? each.innerText.trim();
  const actions = () =>
    [
      ...root.querySelectorAll<HTMLElement>('button:enabled:not([aria-expanded], [aria-disabled=true])'),
    ].filter((each) => each.checkVisibility() && new RegExp(pattern).test(nameOf(each)));
  // A timer that ticks is no answer to a press.
  const words = () => root.innerText.replace(/[\d.]+\s?m?s\b/g, '');

  await draw('setCurrentStory');
  if (root.querySelector('.still-note')?.checkVisibility()) return [];
  await pause();
  await until(() => !root.querySelector('.tc-value[aria-busy]'));
  // A turn may run for long without offering any action.
  await until(() => actions().length > 0 || !root.querySelector('[data-testid=streaming]'), 3000);
  const dead: string[] = [];
  for (const [index, name] of [...new Set(actions().map(nameOf))].entries()) {
    const find = () => actions().find((each) => nameOf(each) === name);
    if (index > 0) await draw('forceRemount');
    if (!(await until(find))) throw new Error(`${storyId} did not offer ${name} again.`);
    const [target, before] = [find()!, words()];
    target.click();
    const hasAnswered = () =>
      !target.isConnected || words() !== before || root.querySelector('[aria-invalid=true]');
    if (!(await until(hasAnswered))) dead.push(`${storyId}: ${name}`);
  }
  return dead;
}

test('the elapsed time ticks', async () => {
  await open('live-while-it-runs--progress');
  await expect
    .poll(() => page.locator('.tc-card').innerText(), { timeout: PATIENCE })
    .toMatch(/\b([4-9]|\d\d)\s?s/);
});

test('Survive a reload leaves Allow to the visitor, and keeps their decision', async () => {
  await open('recipes-survive-a-reload--live');
  await button('Deny').click();
  await page.getByRole('log').getByText('Nothing was done.').waitFor();
  await page.reload();
  await page.locator('[data-status=denied]').first().waitFor();
  expect(await button('Allow').count()).toBe(0);
});

test('a double click on Stop keeps the hand-built chat', async () => {
  await open('live-conversations--chat-by-hand');
  await page.getByRole('textbox').fill('Delete it');
  await button('Send').click();
  await button('Allow').waitFor();
  await button('Stop').dblclick();
  await button('Send').waitFor();
  expect(await page.locator('.tc-card').getAttribute('data-status')).toBe('stopped');
});

test('the builder keeps its theme when the scheme changes', async () => {
  await open('theming-builder--docs&viewMode=docs');
  await button('Pink').click();
  await page.evaluate(() =>
    Reflect.get(window, '__STORYBOOK_ADDONS_CHANNEL__').emit('updateGlobals', {
      globals: { scheme: 'dark' },
    }),
  );
  await page.locator('html[data-tc-scheme=dark]').waitFor();
  expect(await button('Pink').getAttribute('aria-pressed')).toBe('true');
});

test('the search for dead buttons finds those of a still that does not say so', async () => {
  const id = 'rendering-toolpreview--playground';
  await open(id);
  await page.locator('.still-note').waitFor();
  await page.addStyleTag({ content: '.still-note { display: none !important }' });
  expect(await page.evaluate(findDeadButtons, { storyId: id, pattern: ACTIONS, patience: 500 })).toContain(
    `${id}: Allow`,
  );
});

test(
  'every action does something, or its story says that it is a still',
  { timeout: WHOLE_WALK },
  async () => {
    await open('cards-toolcallcard--pending');
    await page.locator('.tc-card').waitFor();
    await page.waitForFunction(isSettled);
    const dead: string[] = [];
    for (const { id, type } of entries) {
      if (type === 'story')
        dead.push(
          ...(await page.evaluate(findDeadButtons, { storyId: id, pattern: ACTIONS, patience: 15_000 })),
        );
    }
    expect(dead).toEqual([]);
  },
);
