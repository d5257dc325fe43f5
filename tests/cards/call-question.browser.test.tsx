import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { LOADERS } from '../../src/cards/on-demand/loaders';
import { OpenQuestion } from '../../src/cards/parts/open-question';

test('where the form does not load, the question shows with Skip and Retry', async () => {
  vi.spyOn(LOADERS, 'question').mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const onAnswer = vi.fn();
  await render(
    <OpenQuestion question={{ message: 'Which one?', schema: {} }} offers={{ answer: onAnswer }} />,
  );
  expect(page.getByText('Which one?').element()).toBeVisible();
  await expect.element(page.getByRole('alert')).toHaveTextContent('Could not load the form');
  await page.getByRole('button', { name: 'Skip' }).click();
  expect(onAnswer.mock.calls).toEqual([[]]);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.element(page.getByRole('textbox', { name: 'Which one?' })).toBeVisible();
});
