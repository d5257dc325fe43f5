import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { ToolPreview } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer, expectUncut } from './checks';
import { sendPayment } from './payment';
import code from './payment?raw';
import { Payment } from './recipes.samples';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/Payment',
  parameters: showCode(code),
} satisfies Meta;

const { args, result } = Payment.values;
const DONE = 'Invoice 2041 is paid.';
const script = callThenAnswer('send_payment', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
  render: () => <Demo prompt="Pay the printer’s invoice." script={script} tools={[sendPayment]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const pay = spyOn(api, 'pay');
    await allow(context, ['1,249.50 EUR', args.payee, args.account, args.reference]);
    await expectAnswer(context.canvasElement, DONE);
    const { amount: _amount, ...rest } = args;
    await expect(pay.mock.calls).toEqual([[{ ...rest, minorUnits: 124950 }]]);
  },
};

export const Themed: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <ToolPreview
        tool={sendPayment}
        status="approval_requested"
        args={{ ...args, payee: 'مطبعة المثال', amount: '380.5', currency: 'KWD' }}
      />
      <ToolPreview
        tool={sendPayment}
        status="completed"
        args={{ ...args, amount: '198000', currency: 'JPY' }}
        result={result}
      />
      <ToolPreview
        tool={sendPayment}
        status="approval_requested"
        args={{ ...args, amount: '100.5', currency: 'JPY' }}
      />
    </Mirrored>
  ),
  async play({ canvasElement }) {
    await expectUncut(canvasElement, '.payment');
    await expect(canvasElement).toHaveTextContent('380.500 KWD');
    await expect(canvasElement).toHaveTextContent('198,000 JPY');
    await expect(canvasElement).toHaveTextContent('more decimals than this currency');
  },
};
