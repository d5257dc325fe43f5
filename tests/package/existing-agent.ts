import type { Page } from 'playwright';
import { expect, onTestFinished, test } from 'vitest';
import { TOKEN } from './next-app/app/runs/[id]/runs';
import { layoutShift, type OpenPage } from './server-page';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();

function card(page: Page, title: string, status: string) {
  return page.getByRole('group', { name: title }).and(page.locator(`.tc-card[data-status=${status}]`));
}

/** The routes' model ends each turn by repeating the last thing that it was told. */
function modelHeard(page: Page) {
  return page
    .getByRole('log')
    .locator('article:has(button[aria-label^=Copy]) p', { hasText: /^I got / })
    .innerText();
}

export function testExistingAgent(open: OpenPage) {
  async function ask(path: string, text: string) {
    const { page, hydrate } = await open(path);
    await hydrate();
    await page.getByRole('textbox', { name: 'Message', exact: true }).fill(text);
    await press(page, 'Send');
    return page;
  }

  test("under useChat, a server's tool streams its log, and the model gets only the result", async () => {
    const page = await ask('/use-chat', 'Run the tests');
    await card(page, 'Run command', 'approval_requested').waitFor();
    await page.locator('.tc-announcer', { hasText: 'Run command: Needs approval.' }).waitFor();
    await press(page, 'Allow');
    const running = card(page, 'Run command', 'executing');
    await running.getByText('totals a cart').waitFor();
    expect(await running.innerText()).not.toContain('charges a card');

    await page.request.put(new URL('/api/use-chat', page.url()).href);
    expect(await modelHeard(page)).toBe('I got result call_1: {"exitCode":0}');
    await card(page, 'Run command', 'completed').waitFor();
  });

  test("under our provider, a server's tool is edited and then allowed", async () => {
    const page = await ask('/agent', 'Resize the pool');
    await card(page, 'Resize pool', 'approval_requested').waitFor();
    await press(page, 'Edit');
    await page.getByRole('textbox', { name: 'Size' }).fill('30');
    await press(page, 'Allow');
    expect(await modelHeard(page)).toContain('The pool has 30 connections.');
    await card(page, 'Resize pool', 'completed').waitFor();
  });

  test("under our provider, a server's tool asks first, and gets the answer", async () => {
    const page = await ask('/agent', 'Deploy the fix');
    await page.getByRole('radio', { name: 'One instance' }).click();
    await page.getByRole('group', { name: 'Deploy' }).getByRole('button', { name: 'Send' }).click();
    expect(await modelHeard(page)).toContain('Deployed checkout: One instance.');
    await card(page, 'Deploy', 'completed').waitFor();
  });

  test('a stored run reads without scripts, and shifts by nothing on hydration', async () => {
    const { page, hydrate } = await open('/runs/1');
    const log = page.getByRole('log');
    const scriptless = await page.context().browser()!.newPage({ javaScriptEnabled: false });
    onTestFinished(() => scriptless.close());
    await scriptless.goto(page.url());
    const served = await scriptless.getByRole('log').innerText();
    const texts = [
      'Roll it back.',
      'read_logs',
      'The errors began',
      'The registry refused',
      'Stopped',
      'orders_2019',
    ];
    expect(texts.filter((text) => !served.includes(text))).toEqual([]);
    const box = await log.boundingBox();

    await hydrate();
    expect([await layoutShift(page), await log.boundingBox(), await log.innerText()]).toEqual([
      0,
      box,
      served,
    ]);
    await page.locator('.tc-group-header').click();
    await page.getByRole('group', { name: 'list_releases' }).waitFor();
  });

  test.each([
    ['HTML', 'text/html', {}],
    ['payload', 'text/x-component', { rsc: '1' }],
  ])("a stored run's %s has no secret", async (_name, type, headers) => {
    const { page } = await open('/runs/1');
    const response = await page.request.get(page.url(), { headers });
    expect(response.headers()['content-type']).toContain(type);
    expect(await response.text()).toContain('The registry refused');
    expect(await response.text()).not.toContain(TOKEN);
  });
}
