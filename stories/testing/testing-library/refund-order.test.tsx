// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { AgentChat, AgentProvider, ToolPreview } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { refundOrder } from './refund-order';

afterEach(cleanup);

async function askForRefund(refund: (orderId: string) => Promise<string>): Promise<void> {
  const transport = scriptedTransport([
    { toolCalls: [{ name: 'refund_order', input: { orderId: 'A-1042' } }] },
    'Is there anything else?',
  ]);
  render(
    <AgentProvider transport={transport} tools={[refundOrder]} context={{ refund }}>
      <AgentChat />
    </AgentProvider>,
  );
  await userEvent.type(screen.getByRole('textbox', { name: 'Message' }), 'Refund my order.{Enter}');
}

test('the refund waits for Allow', async () => {
  const refund = vi.fn(async () => '€40');
  await askForRefund(refund);
  const allow = await screen.findByRole('button', { name: 'Allow' });
  expect(refund).not.toHaveBeenCalled();

  await userEvent.click(allow);
  await screen.findByText('Is there anything else?');
  expect(refund.mock.calls).toEqual([['A-1042']]);
  expect(screen.getByRole('group', { name: 'Refund order' }).dataset.status).toBe('completed');
});

test('Deny refunds nothing', async () => {
  const refund = vi.fn(async () => '€40');
  await askForRefund(refund);
  await userEvent.click(await screen.findByRole('button', { name: 'Deny' }));
  await screen.findByText('Is there anything else?');
  expect(refund).not.toHaveBeenCalled();
});

test('a failure shows its cause', async () => {
  render(<ToolPreview tool={refundOrder} status="error" args={{ orderId: 'A-1042' }} error="Too late." />);
  const card = await screen.findByRole('group', { name: 'Refund order' });
  expect(card.textContent).toContain('Too late.');
});
