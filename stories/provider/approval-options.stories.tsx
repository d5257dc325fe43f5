import type { Meta, StoryObj } from '@storybook/react';
import { expect, spyOn, waitFor } from 'storybook/test';
import { AgentChat } from 'toolcards';
import type { TransportRequest } from 'toolcards/core';
import type { Script, ScriptedResponse } from 'toolcards/transports';
import { ChatPanel } from '../chat/chat-panel';
import { freezeClock } from '../fixtures/clock';
import { cardStatuses, Demo, demoModel, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { invitation } from '../fixtures/invitation';
import { callsOfTurn } from '../fixtures/script';
import { inviteGuest } from './examples/invite-guest';
import inviteGuestCode from './examples/invite-guest?raw';
import { inviteMember } from './examples/invite-member';
import inviteMemberCode from './examples/invite-member?raw';
import { team } from './examples/team';

/** Says what the model was told, so that it stays true whatever a visitor presses. */
function report(request: TransportRequest): string {
  const sentences = callsOfTurn(request).map(({ input, status, output }) => {
    const { email, role } = input as typeof invitation;
    return status === 'completed' ? `I invited ${email} as ${role}.` : `For ${email}, I was told: ${output}`;
  });
  return sentences.join(' ');
}

const invite = (email: string): ScriptedResponse => ({
  toolCalls: [{ name: 'invite_member', input: { ...invitation, email } }],
});
const once: Script = [invite(invitation.email), report];
const twice: Script = [invite(invitation.email), invite('payroll@example.com'), report];

export default {
  title: 'Live/Approval options',
  render: () => <Demo prompt="Invite our auditor." script={once} tools={[inviteMember]} />,
  parameters: showCode(inviteMemberCode),
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta;

/** The reason stays on the card, and the model reads it. */
export const DenyWithReason: StoryObj = {
  name: 'Deny with a reason',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.type(await canvas.findByRole('textbox', {}, PATIENT), 'Not as an admin.{Enter}');
    await canvas.findByText(/I was told: .*Not as an admin\./, {}, PATIENT);
    await canvas.findByTestId('idle', {}, PATIENT);
    await expect(cardStatuses(canvasElement)).toEqual(['denied']);
  },
};

/** The tool runs with the edit, and the model learns what really ran. */
export const Edit: StoryObj = {
  name: 'Edit, then Allow',
  async play({ canvas, canvasElement, userEvent }) {
    const sent = spyOn(team, 'invite');
    await userEvent.click(await canvas.findByRole('button', { name: 'Edit' }, PATIENT));
    await userEvent.selectOptions(await canvas.findByLabelText('Role', {}, PATIENT), 'viewer');
    await userEvent.click(canvas.getByRole('button', { name: 'Allow' }));
    await expectAnswer(canvasElement, 'I invited audit@example.com as viewer.');
    await expect(sent.mock.calls).toEqual([[{ ...invitation, role: 'viewer' }]]);
  },
};

/** An edit that fails the schema runs nothing. The call goes on waiting. */
export const InvalidEdit: StoryObj = {
  tags: ['staged'],
  name: 'An edit that fails the schema',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Edit' }, PATIENT));
    await userEvent.type(await canvas.findByLabelText('Days', {}, PATIENT), '0');
    await userEvent.type(canvas.getByLabelText('Email'), ',');
    await userEvent.click(canvas.getByRole('button', { name: 'Allow' }));
    await canvas.findByText('Enter at most 30.');
    await expect(canvas.getByLabelText('Email')).toBeInvalid();
    await expect(cardStatuses(canvasElement)).toEqual(['approval_requested']);
  },
};

/** The second call runs without asking. Replay starts a new conversation, which asks again. */
export const Remember: StoryObj = {
  name: 'Don’t ask again',
  render: () => <Demo prompt="Invite audit, then payroll." script={twice} tools={[inviteMember]} />,
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('checkbox', {}, PATIENT));
    await userEvent.click(canvas.getByRole('button', { name: 'Allow' }));
    await expectAnswer(
      canvasElement,
      'I invited audit@example.com as admin. I invited payroll@example.com as admin.',
    );
    await expect(cardStatuses(canvasElement)).toEqual(['completed', 'completed']);
  },
};

const BATCH_PROMPTS = ['Invite audit, payroll and legal.'];
const GUESTS = ['audit', 'payroll', 'legal'].map((name) => ({
  email: `${name}@example.com`,
  role: 'viewer',
}));
const batchModel = demoModel((request) => {
  if (callsOfTurn(request).length > 0) return report(request);
  return request.messages.length === 1
    ? { toolCalls: GUESTS.map((input) => ({ name: 'invite_guest', input })) }
    : 'I am a script, and know only these invitations. Start a new chat to decide them again.';
});

/** Three calls wait in one step. Decide them one by one or together, and the model hears of each. */
export const Batch: StoryObj = {
  name: 'Decide a batch',
  render: () => (
    <ChatPanel prompts={BATCH_PROMPTS} transport={batchModel} tools={[inviteGuest]} height={760}>
      <AgentChat />
    </ChatPanel>
  ),
  parameters: showCode(inviteGuestCode),
  async play({ canvas, userEvent }) {
    const sent = spyOn(team, 'invite');
    await canvas.findByRole('button', { name: 'Allow all (3)' }, PATIENT);
    await userEvent.click(canvas.getAllByRole('button', { name: 'Deny' })[1] as HTMLElement);
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow all (2)' }));
    await waitFor(async () => {
      await expect(canvas.getByRole('log')).toHaveTextContent(
        /I invited audit@.* For payroll@example.com, I was told: .* I invited legal@example.com as viewer\./,
      );
      await expect(canvas.queryByTitle('Stop')).toBeNull();
    }, PATIENT);
    await expect(sent.mock.calls).toEqual([[GUESTS[0]], [GUESTS[2]]]);
  },
};
