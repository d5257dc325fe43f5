import type { Meta, StoryObj } from '@storybook/react';
import { expect, fn, waitFor, within } from 'storybook/test';
import { latency } from '../fixtures/clock';
import { dropFocus, PATIENT, showCode } from '../fixtures/demo';
import { Inbox, type InboxCall, type InboxProps } from './inbox';
import code from './inbox?raw';

export default {
  title: 'Recipes/Inbox',
  parameters: { ...showCode(code), controls: { disable: true } },
} satisfies Meta;

/** Every run has named its call `call_1`. */
function waits(
  name: string,
  input: Record<string, unknown>,
  minute: number,
  metadata: InboxCall['metadata'],
): InboxCall {
  const requestedAt = Date.UTC(2026, 0, 15, 9, minute);
  return {
    id: 'call_1',
    name,
    status: 'approval_requested',
    runsOn: 'server',
    arguments: input,
    input,
    requestedAt,
    metadata,
  };
}

const WAITING = [
  waits('drop_table', { table: 'orders_2019' }, 26, {
    runId: 'run_3',
    runTitle: 'Free up disk space',
    askedBy: 'Nightly cleanup',
  }),
  waits('refund_order', { order: 'A-1042', amount: '€48.00' }, 4, {
    runId: 'run_1',
    runTitle: 'Parcel arrived broken',
    askedBy: 'Support agent',
  }),
  waits('deploy', { service: 'checkout', version: '2.14.1', token: 'example-token-7f3a91' }, 17, {
    runId: 'run_2',
    runTitle: 'Ship the voucher fix',
    askedBy: 'Release agent',
  }),
];

const decide = fn<InboxProps['decide']>(async (call, { allowed, reason }) => {
  await latency(400);
  return allowed
    ? { ...call, status: 'completed', result: 'Done', durationMs: 400 }
    : { ...call, status: 'denied', denialReason: reason };
});

export const ThreeRuns: StoryObj = {
  name: 'Three runs',
  render: () => <Inbox waiting={WAITING} decide={decide} />,
  afterEach: dropFocus,
  async play({ canvas, canvasElement, userEvent }) {
    const refund = within(canvas.getByRole('group', { name: 'Refund order' }));
    refund.getByRole('button', { name: 'Allow' }).focus();
    await userEvent.keyboard('{Enter}');
    const statuses = (): unknown[] =>
      Array.from(canvasElement.querySelectorAll<HTMLElement>('.tc-card'), (card) => card.dataset.status);
    await waitFor(
      () => expect(statuses()).toEqual(['completed', 'approval_requested', 'approval_requested']),
      PATIENT,
    );
    await expect(decide.mock.calls).toEqual([[WAITING[1], { allowed: true }]]);
  },
};
