import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { CallQuestion } from '../../src/cards/call-question';

// With an export missing from one of its modules, the form's import rejects, as it does when offline.
vi.mock('../../src/views/question-view/web-address', () => ({}));

test('where the form does not load, the question shows with Skip and Retry', async () => {
  const onAnswer = vi.fn();
  await render(<CallQuestion question={{ message: 'Which one?', schema: {} }} onAnswer={onAnswer} />);
  expect(page.getByText('Which one?').element()).toBeVisible();
  await expect.element(page.getByRole('alert')).toHaveTextContent('Could not load the form');
  await page.getByRole('button', { name: 'Skip' }).click();
  expect(onAnswer.mock.calls).toEqual([[]]);
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.element(page.getByRole('alert')).toBeVisible();
});
