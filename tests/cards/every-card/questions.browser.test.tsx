import { askUserTool } from 'toolcards';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { announced, button, card, everywhere, header, onEveryCard } from './harness';

const choose = {
  ...askUserTool(),
  input: { question: 'Which one?', choices: [{ label: 'Old' }, { label: 'New' }] },
};

everywhere((start) => {
  test('a question is announced, keeps its answer through a remount, and leaves a receipt', async () => {
    const app = await start(choose);
    await page.getByRole('radio', { name: 'New' }).click();
    await expect.poll(announced).toContain('Question: Needs an answer.');
    await app.remount();
    await button('Send').click();
    expect((await app.told()).output).toEqual({ answer: 'New' });
    await expect.element(card('Question')).toHaveTextContent('You chose New');
  });
});

onEveryCard((start) => {
  test('a question can be folded away, and skipped', async () => {
    const app = await start(choose);
    await expect.element(button('Skip')).toBeVisible();
    await header('Question').click();
    expect(button('Skip').query()).toBeNull();
    await header('Question').click();
    await button('Skip').click();
    expect((await app.told()).output).toEqual({ skipped: true });
  });

  test('a question that a new message replaces stays readable, and warns of no effect', async () => {
    const app = await start(choose);
    await expect.element(button('Send')).toBeVisible();
    expect(document.querySelector('.tc-header').textContent).not.toContain('Which one?');
    void app.chat.sendMessage('The new one');
    await expect.element(header('Which one')).toHaveAccessibleName(/Stopped/);
    expect(document.body.textContent).not.toContain('taken effect');
  });
});
