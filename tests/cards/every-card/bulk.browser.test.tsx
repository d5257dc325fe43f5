import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { argsOf, asGroup, button, card, everywhere, header, onEveryCard, refund } from './harness';

/** A waiting tool for each entry, which holds its fields. */
const named = (fieldsByName) =>
  Object.entries(fieldsByName).map(([name, fields]) => refund({ name, approvalOptions: {}, ...fields }));

everywhere((start) => {
  test('Allow all runs each call once, even on a double click, and the focus stays in the group', async () => {
    const tools = named({ a: {}, b: {} });
    const app = await start(tools, { draw: asGroup });
    await button('Allow all (2)').dblClick();
    await app.reaches('completed', 'completed');
    expect(tools.flatMap(argsOf)).toHaveLength(2);
    expect(app.events.filter(({ data }) => data.via === 'bulk')).toHaveLength(2);
    await expect.element(card('2 tool calls')).toHaveFocus();
  });

  test('Deny all covers a destructive call, and sends the reason of a card that was then folded', async () => {
    const tools = named({ a: { tone: 'destructive' }, b: { approvalOptions: { reason: true } } });
    const app = await start(tools, { draw: asGroup });
    await page.getByRole('textbox').fill('Not now');
    await header('b').click();
    await button('Deny all (2)').click();
    await app.reaches('denied', 'denied');
    expect(app.calls().map((call) => call.denialReason)).toEqual([undefined, 'Not now']);
  });
});

onEveryCard((start) => {
  test('Allow all leaves each call that needs its own press, and says so', async () => {
    const left = {
      destructive: { tone: 'destructive', approvalOptions: { bulk: true } },
      single: { approvalOptions: { bulk: false } },
      folded: {},
      edited: { approvalOptions: { edit: true } },
      reasoned: { approvalOptions: { reason: true } },
      ticked: { approvalOptions: { remember: true } },
    };
    const app = await start(named({ a: {}, b: {}, ...left }), { draw: asGroup });
    await header('folded').click();
    await page.getByRole('textbox').fill('No');
    await page.getByRole('checkbox').click();
    await button('Edit').click();
    await expect.element(page.getByText('6 need their own approval')).toBeVisible();
    await button('Allow 2 of 8').click();
    await app.reaches('completed', 'completed', ...Object.keys(left).map(() => 'approval_requested'));
    expect(document.activeElement.closest('.tc-group')).not.toBeNull();
  });
});
