import { ToolCallCard } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { LOADERS } from '../../src/cards/on-demand/loaders';

const call = (fields) => ({ id: 'a', name: 'run', status: 'completed', arguments: {}, ...fields });
const offline = (name) => vi.spyOn(LOADERS, name).mockRejectedValue(new TypeError('Failed to fetch'));

test('a log that cannot be loaded says so, and Retry brings it', async () => {
  const load = offline('log');
  await render(<ToolCallCard toolCall={call({ status: 'executing', output: 'compiled' })} />);
  await expect.element(page.getByRole('alert')).toHaveTextContent('Could not load this part.');
  load.mockRestore();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect.element(page.getByText('compiled')).toBeVisible();
});

test('a result whose view cannot be loaded stays readable', async () => {
  const load = offline('results');
  await render(
    <ToolCallCard toolCall={call({ result: [{ file: 'a.ts' }, { file: 'b.ts' }] })} defaultOpen />,
  );
  await vi.waitUntil(() => load.mock.calls.length > 0 && !document.querySelector('[aria-busy]'));
  await expect.element(page.getByText('b.ts')).toBeVisible();
});
