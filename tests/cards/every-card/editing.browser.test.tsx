import { useState } from 'react';
import { AgentPanel } from 'toolcards';
import { afterEach, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  argsOf,
  button,
  editAmount,
  everywhere,
  field,
  header,
  onEveryCard,
  reason,
  refund,
  text,
} from './harness';
import { askUserTool } from 'toolcards';

afterEach(() => page.viewport(1200, 900));

everywhere((start) => {
  test('an edit outlasts Escape, folding and a remount, and is what runs', async () => {
    const tool = refund();
    const app = await start(tool);
    await editAmount('50');
    await userEvent.keyboard('{Escape}');
    await header('refund').click();
    await app.remount();
    await expect.element(field('Amount')).toHaveValue('50');
    expect(document.body.textContent).not.toContain('5000');
    await button('Allow').click();
    expect(await app.told()).toMatchObject({ input: { amount: 50 }, output: { arguments: { amount: 50 } } });
    expect(argsOf(tool)).toEqual([{ amount: 50 }]);
    expect(app.calls()[0].proposedInput).toEqual({ amount: 5000 });
  });

  test('an edit that is unreadable or refused runs nothing, and discarding drops it with its errors', async () => {
    const tool = refund();
    await start(tool);
    await editAmount('lots');
    await button('Allow').click();
    await expect.element(field('Amount')).toHaveAttribute('aria-invalid');
    await field('Amount').fill('9001');
    await button('Allow').click();
    await expect.element(field('Amount')).toHaveAccessibleDescription('Too much.');
    await expect.element(field('Amount')).toHaveFocus();
    await button('Discard edit').click();
    await expect.element(text('5000')).toBeVisible();
    expect(document.body.textContent).not.toContain('Too much.');
    await expect.element(button('Edit')).toHaveFocus();
    await button('Allow').click();
    await expect.poll(() => argsOf(tool)).toEqual([{ amount: 5000 }]);
  });
});

function Panel() {
  const [open, setOpen] = useState(true);
  return (
    <>
      <button onClick={() => setOpen(true)}>Open</button>
      <AgentPanel open={open} onClose={() => setOpen(false)} />
    </>
  );
}

onEveryCard((start) => {
  test('a shortcut that calls approveToolCall runs the edit that shows', async () => {
    const tool = refund();
    const app = await start(tool);
    await editAmount('20');
    app.chat.approveToolCall('refund');
    await expect.poll(() => argsOf(tool)).toEqual([{ amount: 20 }]);
  });

  test('an edit, a reason and an answer outlast closing the panel and turning the phone', async () => {
    const question = { ...askUserTool(), input: { question: 'Which table?' } };
    await page.viewport(390, 844);
    await start([question, refund()], { draw: () => <Panel /> });
    await field('Which table?').last().fill('logs');
    await reason.fill('No');
    await editAmount('50');
    await userEvent.keyboard('{Escape}');
    await expect.element(reason).not.toBeInTheDocument();
    await button('Open').click();
    await page.viewport(844, 390);
    await expect.element(field('Amount')).toHaveValue('50');
    await expect.element(reason).toHaveValue('No');
    await expect.element(field('Which table?').last()).toHaveValue('logs');
  });
});
