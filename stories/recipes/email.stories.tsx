import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn } from 'storybook/test';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { allow, callThenAnswer } from './checks';
import { sendEmail } from './email';
import code from './email?raw';
import { Email } from './recipes.samples';

export default {
  title: 'Recipes/Email',
  parameters: showCode(code),
} satisfies Meta;

const { args } = Email.values;
const DONE = 'The reminder is sent.';
const script = callThenAnswer('send_email', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
  render: () => <Demo prompt="Chase the overdue invoice." script={script} tools={[sendEmail]} />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play(context) {
    const send = spyOn(api, 'sendEmail');
    await allow(context, [...args.to, ...args.cc!, ...args.bcc!, args.subject, args.body]);
    await expectAnswer(context.canvasElement, DONE);
    await expect(send.mock.calls).toEqual([[args]]);
  },
};
