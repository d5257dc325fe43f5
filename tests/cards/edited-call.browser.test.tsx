import { ToolCallCard, ToolCallGroup } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const call = (id, fields) => ({ id, name: id, status: 'completed', arguments: {}, ...fields });
const textsOf = (selector) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent.replace(/\s+/g, ' ').trim());

async function renderEdit(proposedInput, input, fields = {}, props = {}) {
  const toolCall = call('a', { arguments: input, input, proposedInput, ...fields });
  await render(<ToolCallCard defaultOpen toolCall={toolCall} {...props} />);
  await expect.poll(() => document.querySelector('.tc-edit')).not.toBeNull();
}

test('a header says what a person did, and a folded group counts it', async () => {
  const calls = [
    call('auto'),
    call('allowed', { allowedByPerson: true }),
    call('edited', { allowedByPerson: true, proposedInput: { n: 1 } }),
    call('denied', { allowedByPerson: true, status: 'denied' }),
  ];
  await render(<ToolCallGroup toolCalls={calls} />);
  await page.getByRole('button', { name: /1 allowed 1 edited/ }).click();
  expect(textsOf('.tc-mark')).toEqual(['Allowed', 'Edited']);
});

test('each changed value has the proposed one beside it, at any depth', async () => {
  await renderEdit(
    { order: 'A-1', amount: 480, ship: { city: 'Bergen', fast: true }, items: [{ n: 10 }, { n: 2 }] },
    { order: 'A-1', amount: 48, ship: { city: 'Oslo', fast: true }, items: [{ n: 1 }, { n: 2 }] },
  );
  expect(textsOf('.tc-value-cell:has(> .tc-edit)')).toEqual([
    '48 The model proposed 480',
    'Oslo The model proposed Bergen',
    '1 The model proposed 10',
  ]);
  expect(textsOf('del')).toEqual(['480', 'Bergen', '10']);
});

test('what was added or removed says so, and the items after it do not count as changed', async () => {
  await renderEdit(
    {
      to: ['ann', 'bob', 'cy'],
      cc: 'dee',
      rows: [
        { a: 1, b: 2 },
        { a: 3, b: 4 },
      ],
    },
    { to: ['ann', 'cy'], note: 'Hi', rows: [{ a: 1, b: 2 }, { a: 3 }] },
  );
  expect(textsOf('.tc-edit')).toEqual([
    'Removed The model proposed bob',
    'Added',
    'Removed The model proposed 4',
    'Removed The model proposed dee',
  ]);
  expect(textsOf('.tc-edit-rows dt')).toEqual(['Rows › 2 › B', 'Cc']);
});

test("a schema's default is no edit, and an edit that leaves no arguments still shows", async () => {
  await renderEdit({ force: true }, {}, { arguments: { limit: 10 } });
  expect(textsOf('.tc-edit')).toEqual(['Removed The model proposed true']);
});

test('an edit past what the view shows at first is not lost', async () => {
  const ids = Array.from({ length: 400 }, (_, index) => index);
  await renderEdit({ ids }, { ids: ids.with(399, -1) });
  expect([textsOf('.tc-edit-rows dt'), textsOf('del')]).toEqual([['Ids › 400'], ['399']]);
});

test('a proposed secret is masked wherever it stands, and can be revealed', async () => {
  await renderEdit(
    {
      token: 'old-secret-1',
      url: 'https://example.com/?t=old-secret-1',
      auth: { token: { hiddenKey: 7 } },
      headers: [{ name: 'token', value: 'q1' }],
      gone: { token: 'q2' },
    },
    { token: 'new-secret-2', url: 'https://example.com/', auth: { token: {} }, headers: [] },
    { sensitive: ['token'] },
  );
  expect(document.querySelectorAll('del')).toHaveLength(5);
  expect(document.querySelector('.tc-card').innerHTML).not.toMatch(/-secret-\d|hiddenKey|q1|q2/i);
  await page.getByRole('button', { name: 'Show sensitive values' }).first().click();
  expect(textsOf('del')[0]).toBe('old-secret-1');
});

test('a tool that draws its own arguments has the edit below them', async () => {
  await renderEdit({ amount: 480 }, { amount: 48 }, {}, { renderArguments: () => <p>A refund</p> });
  await expect.element(page.getByText('A refund')).toBeVisible();
  await expect.element(page.getByRole('deletion')).toHaveTextContent('480');
});
