import { askUserTool } from 'toolcards';
import { expect, test } from 'vitest';
import {
  announced,
  argsOf,
  button,
  card,
  delegate,
  editAmount,
  everywhere,
  onEveryCard,
  refund,
} from './harness';

everywhere((start) => {
  test('an approval three agents deep shows once, says whose it is, and runs as edited', async () => {
    const tool = refund();
    const app = await start(delegate('plan', delegate('research', delegate('audit', tool))));
    await expect.element(card('Asked by plan › research › audit').getByText('5000')).toBeVisible();
    await expect.poll(announced).toContain('refund: Needs approval.');
    await editAmount('50');
    await app.remount();
    await button('Allow').click();
    await app.reaches('completed');
    expect(argsOf(tool)).toEqual([{ amount: 50 }]);
  });
});

onEveryCard((start) => {
  test('a question inside a sub-agent keeps what was typed while its card is folded', async () => {
    const app = await start(delegate('research', { ...askUserTool(), input: { question: 'Which table?' } }));
    const asked = card('Asked by research');
    await asked.getByRole('textbox').fill('logs');
    const header = asked.getByRole('button', { name: /Needs an answer/ });
    await header.click();
    expect(button('Send').query()).toBeNull();
    await header.click();
    await button('Send').click();
    await app.reaches('completed');
    expect(app.calls()[0].subCalls[0].result).toEqual({ answer: 'logs' });
  });
});
