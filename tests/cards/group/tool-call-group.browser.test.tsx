import { ToolCallCard, ToolCallGroup } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const call = (id, status, fields = {}) => ({ id, name: id, status, arguments: {}, ...fields });
const shown = () => [...document.querySelectorAll('.tc-card .tc-title')].map((title) => title.textContent);
const row = page.getByRole('button', { name: /tool calls/ });

test('folded, it shows what failed, waits or may have taken effect, and counts the rest', async () => {
  const calls = [
    call('done', 'completed'),
    call('failed', 'error'),
    call('waiting', 'approval_requested'),
    call('never-ran', 'stopped'),
    call('cut-short', 'stopped', { startedAt: 1 }),
  ];
  await render(<ToolCallGroup toolCalls={calls} />);
  await expect.element(page.getByRole('group', { name: '5 tool calls' })).toBeVisible();
  await expect.element(row).toHaveTextContent(/1 needs approval.*1 done.*1 failed.*2 stopped/);
  expect(shown()).toEqual(['failed', 'waiting', 'cut-short']);

  await userEvent.keyboard('{Tab}{Enter}');
  await expect.element(row).toHaveAttribute('aria-expanded', 'true');
  expect(shown()).toHaveLength(5);
  await userEvent.keyboard(' ');
  expect(shown()).toEqual(['failed', 'waiting', 'cut-short']);
});

test('a card stays, with the focus, after it is allowed in a folded group', async () => {
  const group = (status) => (
    <ToolCallGroup toolCalls={[call('a', 'completed'), call('b', status)]} open={false}>
      {(toolCall) => <ToolCallCard toolCall={toolCall} onApprove={() => {}} />}
    </ToolCallGroup>
  );
  const screen = await render(group('approval_requested'));
  page.getByRole('button', { name: 'Allow' }).element().focus();
  await screen.rerender(group('completed'));
  expect(shown()).toEqual(['b']);
  expect(document.activeElement.closest('.tc-card')).not.toBeNull();
});

test('one call has no row, and keeps its card and focus when a second arrives', async () => {
  const screen = await render(<ToolCallGroup toolCalls={[call('a', 'pending')]} />);
  expect(row.query()).toBeNull();
  await userEvent.keyboard('{Tab}');
  const focused = document.activeElement;
  await screen.rerender(<ToolCallGroup toolCalls={[call('a', 'pending'), call('b', 'pending')]} />);
  await expect.element(row).toBeVisible();
  expect(document.activeElement).toBe(focused);
  expect(shown()).toEqual(['a']);
});
