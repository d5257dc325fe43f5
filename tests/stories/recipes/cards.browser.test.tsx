import { AgentProvider, ToolCallGroup, ToolPreview } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { LISBON } from '../../../stories/recipes/api';
import { sendEmail } from '../../../stories/recipes/email';
import { editFile } from '../../../stories/recipes/file-diff';
import { sendPayment } from '../../../stories/recipes/payment';
import { runQuery } from '../../../stories/recipes/sql';
import { getWeather } from '../../../stories/recipes/weather';

const text = 'a\u202eb';
const payment = { payee: text, account: text, reference: text, amount: '1', currency: 'EUR' };

test.for([
  ['.email', sendEmail, { to: ['a@example.com'], subject: text, body: text }, 2],
  ['.payment', sendPayment, payment, 3],
  ['.tc-section', runQuery, { database: 'analytics', sql: `select ${text}, '${text}'` }, 2],
  ['.tc-section', editFile, { path: text, line: 1, oldText: text, newText: `${text}c` }, 3],
])('%s marks an invisible character in each of its texts', async ([selector, tool, args, count]) => {
  const { container } = await render(<ToolPreview tool={tool} status="approval_requested" args={args} />);
  await expect.poll(() => container.querySelectorAll(`${selector} .tc-code-point`).length).toBe(count);
  expect(container.textContent).not.toContain('\u202e');
});

test.for([288, 560])('the weather skeleton is as tall as the forecast at %i px', async (width) => {
  const { container } = await render(
    <div style={{ width }}>
      {['pending', 'executing', 'completed'].map((status) => (
        <ToolPreview
          key={status}
          tool={getWeather}
          status={status}
          args={{ city: 'Lisbon' }}
          result={LISBON}
        />
      ))}
    </div>,
  );
  await expect.poll(() => container.querySelectorAll('.weather').length).toBe(3);
  const heights = [...container.querySelectorAll('.weather')].map(
    (card) => card.getBoundingClientRect().height,
  );
  expect(heights).toEqual([heights[2], heights[2], heights[2]]);
});

test('Allow all sends an email, but neither pays, runs a statement nor answers a question', async () => {
  const onApprove = vi.fn();
  const calls = [
    [sendEmail, { to: ['a@example.com'], cc: [], bcc: [], subject: 'Hello', body: '' }],
    [sendPayment, payment],
    [runQuery, { database: 'production', sql: 'drop table users' }],
  ];
  const toolCalls = calls.map(([{ name }, args]) => ({
    id: name,
    name,
    status: 'approval_requested',
    arguments: args,
  }));
  await render(
    <AgentProvider transport={scriptedTransport([])} tools={calls.map(([tool]) => tool)}>
      <ToolCallGroup toolCalls={toolCalls} onApprove={onApprove} />
    </AgentProvider>,
  );
  await page.getByRole('button', { name: 'Allow 1 of 3' }).click();
  expect(onApprove.mock.calls).toEqual([['send_email', { via: 'bulk' }]]);
});
