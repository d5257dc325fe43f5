import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import type { ToolCallCardProps } from 'toolcards';
import type { Script } from 'toolcards/transports';
import { sampleCards } from '../fixtures/calls';
import { freezeClock } from '../fixtures/clock';
import { cardStatuses, Demo, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { callsOfTurn, setback } from '../fixtures/script';
import { api } from '../provider/examples/api';
import { deleteInvoice } from '../provider/examples/delete-invoice';
import { RefundCard } from './own-card/refund-card';
import refundCode from './own-card/refund-card?raw';
import { LiveCards } from './live-cards';
import { TimelineCard } from './own-card/timeline-card';
import timelineCode from './own-card/timeline-card?raw';

export default {
  title: 'Theming/Your own card',
  parameters: { ...showCode(timelineCode), frame: { width: 680 }, controls: { disable: true } },
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta;

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => <LiveCards cards={Object.values(sampleCards)} as={TimelineCard} />,
};

const refund: ToolCallCardProps = {
  toolCall: { id: 'refund', name: 'refund', status: 'approval_requested', arguments: { amount: 480 } },
  displayName: 'Refund order',
  approvalOptions: { edit: true },
};

export const OwnPart: StoryObj = {
  name: 'A part of your own',
  parameters: showCode(refundCode),
  render: () => <LiveCards cards={[refund]} as={RefundCard} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Refund half' }));
    await expect(await canvas.findByRole('textbox', { name: /amount/i }, PATIENT)).toHaveValue('240');
  },
};

const DELETED = 'Invoice inv_2041 is deleted.';
const script: Script = [
  { toolCalls: [{ name: 'delete_invoice', input: { id: 'inv_2041' } }] },
  (request) => setback(callsOfTurn(request)) ?? DELETED,
];

/** The provider's `card` prop puts it in place of the default card. */
export const InAConversation: StoryObj = {
  name: 'In a conversation',
  render: () => (
    <Demo
      prompt="Delete the duplicate invoice."
      script={script}
      tools={[deleteInvoice]}
      card={TimelineCard}
    />
  ),
  async play({ canvas, canvasElement, userEvent }) {
    const remove = spyOn(api, 'deleteInvoice');
    const allow = await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await expect(remove).not.toHaveBeenCalled();
    await userEvent.click(allow);
    await expectAnswer(canvasElement, DELETED);
    await expect(remove.mock.calls).toEqual([['inv_2041']]);
    await expect(cardStatuses(canvasElement)).toEqual(['completed']);
    const card = canvas.getByRole('group', { name: 'Delete invoice' });
    await expect(card).toHaveClass('step');
    await expect(card.querySelector('.tc-header')).toHaveFocus();
  },
};
