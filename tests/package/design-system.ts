import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';
import { runTool } from './install';
import { layoutShift, type OpenPage } from './server-page';

export const RECIPE = join(root, 'stories/recipes/shadcn');

/** Each button and icon that is not the app's. A header's row, a column's heading and a radio are no buttons to the eye. */
function leftovers(page: Page) {
  const buttons =
    'button:not([data-slot=button], .tc-header, .tc-group-header, .tc-disclosure, th > *, [role=radio])';
  return page
    .locator(`.tc-button, .tc-icon-button, ${buttons}, svg:not(.lucide)`)
    .evaluateAll((all) => all.map((element) => element.outerHTML.slice(0, 200)));
}

export function testDesignSystem(open: OpenPage) {
  test('takes at most 40 formatted lines, its blank lines and its CSS included', async () => {
    const files = ['cards.tsx', 'cards.css'].map((name) => join(RECIPE, name));
    await runTool(root, 'oxfmt', '--check', ...files);
    const code = (await Promise.all(files.map((file) => readFile(file, 'utf8')))).join('');
    expect(code).not.toContain('-ignore');
    expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  });

  test("the server's HTML has the whole design, and nothing shifts on hydration", async () => {
    const { page, hydrate } = await open('/');
    const card = page.getByRole('group', { name: 'Resize pool' });
    const inOrder = [
      card.locator('.tc-badge .lucide-hand'),
      card.getByText('Resize pool'),
      card.getByText('$0.002'),
      card.locator('a[href$="/traces/pool"]:not(button *)'),
    ];
    const button = (name: string) => card.getByRole('button', { name, exact: true });
    for (const row of [inOrder, [button('Allow'), button('Deny')]]) {
      const lefts = await Promise.all(row.map(async (part) => (await part.boundingBox())!.x));
      expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
    }
    const fill = await button('Allow').evaluate((allow) => getComputedStyle(allow).backgroundColor);
    expect(fill).toBe('rgb(0, 90, 60)');
    await page.getByRole('group', { name: 'Reading logs…' }).waitFor();
    expect(await leftovers(page)).toEqual([]);

    await hydrate();
    expect(await layoutShift(page)).toBe(0);
  });

  test('no button or icon of ours is left on cards that are open, edit, ask or fail', async () => {
    const { page, hydrate } = await open('/');
    await hydrate();
    const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
    for (const title of [/Run query/, /Reading logs/, /Fetch page/]) await press(title);
    await page.locator('th button').first().waitFor();
    await page.getByRole('radio', { name: 'Virginia' }).click();
    expect(await page.locator('body').innerText()).not.toContain('example-token');
    expect(await leftovers(page)).toEqual([]);
    await press('Edit');
    await page.getByRole('textbox', { name: 'Size' }).fill('30');
    expect(await leftovers(page)).toEqual([]);

    for (const name of ['Discard edit', 'Send', 'Retry', 'Cancel', /^Allow all/]) await press(name);
    const statuses = page.locator('.tc-card').evaluateAll((all) => all.map((card) => card.dataset.status));
    expect(await statuses).toEqual(['completed', 'stopped', ...Array(4).fill('completed')]);
    expect(await leftovers(page)).toEqual([]);
  });

  test('in the chat, an edit and an answer reach the tool', async () => {
    const { page, hydrate } = await open('/chat');
    await hydrate();
    expect([await layoutShift(page), await leftovers(page)]).toEqual([0, []]);
    const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
    await page.getByRole('textbox', { name: 'Message', exact: true }).fill('Why is it slow?');
    await press('Send');
    await press('Edit');
    await page.getByRole('textbox', { name: 'Service' }).fill('search');
    await press('Allow');
    await page.getByRole('group', { name: 'Reading logs…' }).getByLabel('hours').fill('2');
    expect(await leftovers(page)).toEqual([]);
    await press('Send');
    await page
      .getByRole('log')
      .getByText(/^I got .*search for 2 hours/)
      .waitFor();
    await page.getByRole('group', { name: 'Read logs' }).waitFor();
    expect(await leftovers(page)).toEqual([]);
  });
}
