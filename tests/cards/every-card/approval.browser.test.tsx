import { afterEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { callEvent, FINISH } from '../../core/harness';
import {
  argsOf,
  asViews,
  button,
  everywhere,
  header,
  onEveryCard,
  reason,
  refund,
  remember,
  text,
} from './harness';

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

everywhere((start) => {
  test('Allow shows beside the arguments, and a double click runs them once', async () => {
    const tool = refund({ approvalOptions: undefined });
    const app = await start(tool);
    await expect.element(text('5000')).toBeVisible();
    const controls = [...document.querySelectorAll('.tc-approval :is(button, input)')];
    expect(controls.map((each) => each.textContent).sort()).toEqual(['Allow', 'Deny']);
    await button('Allow').dblClick();
    await app.reaches('completed');
    expect(argsOf(tool)).toEqual([{ amount: 5000 }]);
    const [{ allowedByPerson, requestedAt, decidedAt, proposedInput }] = app.calls();
    expect([allowedByPerson, proposedInput]).toEqual([true, undefined]);
    expect(decidedAt).toBeGreaterThan(requestedAt);
  });

  test('a reason outlasts a remount, reaches the model, and stays on the card as text', async () => {
    const tool = refund();
    const app = await start(tool);
    await reason.fill(' Not <b>now</b> ');
    await app.remount();
    await button('Deny').click();
    expect((await app.told()).output).toMatch(/did not run\. The reason given: Not <b>now<\/b>$/);
    await expect.element(page.getByText('Not <b>now</b>')).toBeVisible();
    expect(argsOf(tool)).toEqual([]);
  });
});

onEveryCard((start) => {
  test('a remembered tool is not asked about again until a reset', async () => {
    const tool = refund();
    const app = await start(tool);
    await remember.click();
    await button('Allow').click();
    await app.told();
    app.respond(callEvent('b', 'refund', tool.input), FINISH);
    await app.told(3);
    app.chat.resetConversation();
    void app.chat.sendMessage('Again');
    await app.told(4);
    app.respond(callEvent('refund', 'refund', tool.input), FINISH);
    await expect.element(remember).not.toBeChecked();
    expect(argsOf(tool)).toHaveLength(2);
  });

  test('a closed card has no Allow', async () => {
    await start(refund());
    await header('refund').click();
    expect(button('Allow').query()).toBeNull();
  });

  test('an Allow that comes under a resting pointer ignores it for half a second', async () => {
    const app = await start(refund());
    await button('Allow').hover();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await app.remount();
    await button('Allow').click({ force: true });
    expect(app.statuses()).toEqual(['approval_requested']);
    vi.advanceTimersByTime(500);
    vi.useRealTimers();
    await button('Allow').click({ force: true });
    await app.reaches('completed');
  });

  test('a decision that is on its way is not sent again after a remount, and its failure shows', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const sending = Promise.withResolvers();
    const onApprove = vi.fn(() => sending.promise);
    const app = await start(refund(), { draw: (calls) => asViews(calls, { onApprove }) });
    await button('Allow').click();
    await app.remount();
    button('Allow').element().click();
    expect(onApprove).toHaveBeenCalledOnce();
    sending.reject(new Error('Offline'));
    await expect.element(page.getByRole('alert')).toHaveTextContent('may not have gone through. Offline');
    button('Allow').element().click();
    expect(onApprove).toHaveBeenCalledTimes(2);
  });
});
