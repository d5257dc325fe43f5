import { askUserTool } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  asViews,
  button,
  editAmount,
  everywhere,
  field,
  header,
  onEveryCard,
  reason,
  refund,
  remember,
} from './harness';

everywhere((start) => {
  test('Enter sends a reason, and leaves the focus on a closed header', async () => {
    const app = await start(refund());
    await reason.fill('No');
    await userEvent.keyboard('{Enter}');
    await app.reaches('denied');
    await expect.element(header('refund')).toHaveFocus();
    await expect.element(header('refund')).toHaveAttribute('aria-expanded', 'false');
  });
});

onEveryCard((start) => {
  test('Tab reaches every control of a waiting card in order, each with a name', async () => {
    await start(refund());
    await expect.element(button('Allow')).toBeVisible();
    for (const control of document.querySelectorAll('.tc-card :is(button, a, input):not([tabindex="-1"])')) {
      await userEvent.tab();
      expect(control).toHaveFocus();
      expect(control).toHaveAccessibleName();
    }
  });

  test('Enter in a field neither allows nor submits the form around the card', async () => {
    const onSubmit = vi.fn((event) => event.preventDefault());
    const draw = (calls) => (
      <form onSubmit={onSubmit}>
        {asViews(calls)}
        <button>Save</button>
      </form>
    );
    const app = await start(refund(), { draw });
    await editAmount('50');
    for (const control of [field('Amount'), reason, remember, button('Discard edit')]) {
      control.element().focus();
      await userEvent.keyboard('{Enter}');
    }
    expect([onSubmit.mock.calls, app.statuses()]).toEqual([[], ['approval_requested']]);
  });

  test('Enter sends a typed answer', async () => {
    const app = await start({ ...askUserTool(), input: { question: 'Which table?' } });
    await page.getByRole('textbox').click();
    await userEvent.keyboard('logs{Enter}');
    expect((await app.told()).output).toEqual({ answer: 'logs' });
    await expect.element(header('Question')).toHaveFocus();
  });
});
