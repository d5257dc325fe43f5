import { describe, expect, test } from 'vitest';
import { sees, servePage } from './real-browser';

/** Gives the host a copy of Radix that shares no module, and so no stack of layers, with ours. */
const secondRadix = {
  name: 'second-radix',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source !== 'host-radix' && !importer?.endsWith('?host')) return null;
    const wanted = source === 'host-radix' ? 'radix-ui/dialog' : source;
    const found = await this.resolve(wanted, importer.replace('?host', ''));
    return /radix-ui|react-remove-scroll|aria-hidden/.test(found.id) ? `${found.id}?host` : found;
  },
};

const createProfile = servePage('tests/chat/pages/host-page.tsx', [secondRadix]);
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function openHost(query, options = PHONE) {
  const { context, open } = await createProfile(options);
  const { page, button } = await open(query);
  const input = await context.newCDPSession(page);
  const box = page.getByRole('textbox', { name: 'Message' });
  await box.waitFor();
  return {
    page,
    button,
    box,
    input,
    panel: page.locator('.tc-drawer'),
    log: page.locator('.tc-chat-log'),
    dialog: page.getByRole('dialog', { name: 'Refund' }),
    /** Drags a finger from the middle of `target`, down for a positive `distance`. */
    async swipe(target, distance) {
      const { x, y, width, height } = await target.boundingBox();
      const touch = (type, moved) =>
        input.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: type === 'touchEnd' ? [] : [{ x: x + width / 2, y: y + height / 2 + moved }],
        });
      await touch('touchStart', 0);
      for (let step = 1; step <= 10; step++) await touch('touchMove', (distance * step) / 10);
      await touch('touchEnd');
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    },
    async runTool() {
      await box.fill('Refund it.');
      await button('Send').click();
      await button('Allow').click();
      await this.dialog.waitFor();
    },
  };
}

const scrollOf = (locator) => locator.evaluate(({ scrollTop }) => scrollTop);

describe.each([
  'dialog=native',
  'dialog=portal',
  'dialog=radix',
  'dialog=native&inCard=1',
  'dialog=portal&inCard=1',
  'dialog=radix&shadow=1',
])("on a phone, the host's %s", (query) => {
  test('takes taps, typing, an input method and swipes', async () => {
    const host = await openHost(query);
    await host.runTool();
    const amount = host.page.getByLabel('Amount');
    await amount.tap();
    await host.page.keyboard.type('48');
    await host.input.send('Input.imeSetComposition', { text: 'えん', selectionStart: 2, selectionEnd: 2 });
    await host.input.send('Input.insertText', { text: '円' });
    expect([await amount.inputValue(), await host.page.locator('textarea').inputValue()]).toEqual([
      '48円',
      '',
    ]);
    if (query !== 'dialog=native&inCard=1') expect(await host.panel.getAttribute('aria-modal')).toBe('false');
    await host.swipe(host.page.getByTestId('terms'), -50);
    await sees(() => scrollOf(host.page.getByTestId('terms'))).toBeGreaterThan(0);
    await host.button('Save').click();
    await sees(() => host.log.textContent()).toContain('Refunded.');
  });

  test('has Escape first, and the panel has the next', async () => {
    const host = await openHost(query);
    await host.runTool();
    await host.page.keyboard.press('Escape');
    await sees(() => host.log.textContent()).toContain('Refunded.');
    await host.box.tap();
    await host.page.keyboard.press('Escape');
    await sees(() => host.panel.count()).toBe(0);
  });
});

test('an Escape that ends a composition leaves the panel open', async () => {
  const { box, input, page, panel } = await openHost('');
  await box.tap();
  await input.send('Input.imeSetComposition', { text: 'えん', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press('Escape');
  await input.send('Input.insertText', { text: '円' });
  // Safari's, which comes after the composition has ended.
  await input.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Escape',
    windowsVirtualKeyCode: 229,
  });
  expect(await panel.getAttribute('data-state')).toBe('open');
});

test("in a shadow root, a typed / is text, and outside a field it is still the page's shortcut", async () => {
  const { box, page, log } = await openHost('shadow=1', {});
  await box.click();
  await page.keyboard.type('a/b');
  expect([await box.inputValue(), await page.evaluate(() => window.shortcuts)]).toEqual(['a/b', 0]);
  await log.press('/');
  expect(await page.evaluate(() => window.shortcuts)).toBe(2);
});

test.each([0, 30])('swipes on a panel with %i turns never move the page beneath', async (turns) => {
  const { page, log, box, swipe } = await openHost(`frame=page&turns=${turns}`);
  await page.evaluate(() => scrollTo(0, 500));
  const end = await scrollOf(log);
  for (const target of [log, box, page.locator('.tc-chat-header')]) await swipe(target, -25);
  await swipe(log, 200);
  if (turns > 0) await sees(() => scrollOf(log)).toBeLessThan(end);
  expect(await page.evaluate(() => scrollY)).toBe(500);
});

test('a panel in a box on the page lets a swipe move the page, and takes no focus', async () => {
  const { page, log, swipe } = await openHost('frame=box');
  await swipe(log, -200);
  await sees(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
});

test.each(['frame=window', 'frame=shell', 'frame=shell&shadow=1', 'frame=none'])(
  'with %s every answer prints, and the screen is as before',
  async (query) => {
    const { page, log, box } = await openHost(`${query}&turns=120`, {});
    await log.hover();
    await page.mouse.wheel(0, -400);
    await page.getByTitle('Scroll to').waitFor();
    const look = async () => [await box.boundingBox(), await page.getByText('Question 116').boundingBox()];
    const before = await look();
    const pdf = (await page.pdf()).toString('latin1');
    const printed = new Set([...pdf.matchAll(/example\.com\/(\d+)/g)].map(([, turn]) => turn));
    expect(printed.size).toBe(120);
    await sees(look).toEqual(before);
  },
);
