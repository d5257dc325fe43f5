import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { ToolPreview, ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer, expectUncut, statusesWith } from './checks';
import { sendEmail } from './email';
import code from './email?raw';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/Email',
  parameters: showCode(code),
} satisfies Meta;

const args = {
  to: ['billing@example.com', 'accounts@example.com'],
  cc: ['finance@example.org'],
  bcc: ['archive@example.org'],
  subject: 'Invoice 2041 is overdue',
  body: 'Hello,\n\nInvoice 2041 was due on 2 January. Could you tell us when to expect the payment?\n\nThank you',
};
const result = { messageId: 'msg_7f3a91' };
const DONE = 'The reminder is sent.';
const script = callThenAnswer('send_email', args, DONE);

export const Live: StoryObj = {
  render: () => <Demo prompt="Chase the overdue invoice." script={script} tools={[sendEmail]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const send = spyOn(api, 'sendEmail');
    await allow(context, [...args.to, ...args.cc, ...args.bcc, args.subject, args.body]);
    await expectAnswer(context.canvasElement, DONE);
    await expect(send.mock.calls).toEqual([[args]]);
  },
};

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={sendEmail}
      args={args}
      result={result}
      error="The mail server refused the message."
      durationMs={640}
      denialReason="Wait until Monday."
      canRetry
    />
  ),
  async play({ canvasElement }) {
    await expect(statusesWith(canvasElement, '.email')).toEqual(['pending', 'approval_requested']);
    await expect(canvasElement.querySelector('.tc-card[data-status=stopped]')).toHaveTextContent(
      'may have taken effect',
    );
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <ToolPreview
        tool={sendEmail}
        status="approval_requested"
        args={{
          ...args,
          to: ['accounts.payable.northern.region@subsidiary.example.com'],
          subject: 'الفاتورة 2041 متأخرة',
          body: 'مرحبًا،\n\nمتى يمكننا توقع السداد؟',
        }}
      />
      <ToolPreview
        tool={sendEmail}
        status="approval_requested"
        args={{ to: args.to, cc: [], bcc: [], subject: 'Invoice \u202e1402', body: 'Hello' }}
      />
    </Mirrored>
  ),
  async play({ canvasElement }) {
    await expectUncut(canvasElement, '.email');
    await expect(canvasElement.querySelectorAll('.email')[1]).toHaveTextContent('U+202E');
  },
};
