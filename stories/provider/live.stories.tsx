import type { Meta, StoryObj } from '@storybook/react';
import { expect, mocked, spyOn } from 'storybook/test';
import { AgentProvider } from 'toolcards';
import type { TransportRequest, TransportToolCall } from 'toolcards/core';
import type { Script } from 'toolcards/transports';
import { freezeClock } from '../fixtures/clock';
import {
  cardStatuses,
  Demo,
  demoModel,
  dropFocus,
  expectAnswer,
  PATIENT,
  Replay,
  showCode,
} from '../fixtures/demo';
import { api } from './examples/api';
import { Chat } from './examples/chat';
import chatCode from './examples/chat?raw';
import { createTicket } from './examples/create-ticket';
import createTicketCode from './examples/create-ticket?raw';
import { deleteInvoice } from './examples/delete-invoice';
import deleteInvoiceCode from './examples/delete-invoice?raw';
import { WorkspaceAgent } from './examples/search-users';
import searchUsersCode from './examples/search-users?raw';
import { getWeather } from '../recipes/weather';
import weatherCode from '../recipes/weather?raw';

/** The real `AgentProvider`, with a script in place of the model. Every button works. */
export default {
  title: 'Live/Conversations',
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta;

function lastCall({ messages }: TransportRequest): TransportToolCall | undefined {
  const last = messages.at(-1);
  return last?.role === 'assistant' ? last.toolCalls[0] : undefined;
}

/** A response that depends on what the model was told, so that it stays true whatever a visitor presses. */
function answerBy(
  answers: Partial<Record<TransportToolCall['status'], string>>,
): (request: TransportRequest) => string {
  return (request) => answers[lastCall(request)?.status ?? 'stopped'] ?? 'The call did not finish.';
}

const searchModel = demoModel([
  { toolCalls: [{ name: 'search_users', input: { team: 'finance' } }] },
  answerBy({ completed: 'That is everyone in finance.' }),
]);

/** The model names the team. The workspace comes from `context`, which the model never sees. */
export const SearchWithContext: StoryObj<{ workspace: string }> = {
  name: 'Search with context',
  args: { workspace: 'acme' },
  argTypes: {
    workspace: {
      control: 'inline-radio',
      options: ['acme', 'globex'],
      description: 'Changing it asks again.',
    },
  },
  render: ({ workspace }) => (
    <WorkspaceAgent key={workspace} transport={searchModel} workspace={workspace}>
      <Replay
        prompt="Who is on the finance team?"
        caption={`Scripted model, in the workspace ${workspace}`}
      />
    </WorkspaceAgent>
  ),
  parameters: showCode(searchUsersCode),
  // The tool asks nobody, so it can run before `play` starts.
  beforeEach: () => void spyOn(api, 'searchUsers'),
  async play({ args, canvas, canvasElement, userEvent }) {
    await expectAnswer(canvasElement, 'That is everyone in finance.');
    await expect(mocked(api.searchUsers).mock.calls).toEqual([[args.workspace, 'finance', 10]]);
    await userEvent.click(canvas.getByRole('button', { name: /Search users/ }));
    await expect(canvas.getByRole('group', { name: 'Search users' })).toHaveTextContent('@example.');
  },
};

const DELETED = 'Invoice inv_2041 is deleted.';
const KEPT = 'Understood. I have left the invoice as it is.';
const deletion: Script = [
  { toolCalls: [{ name: 'delete_invoice', input: { id: 'inv_2041' } }] },
  answerBy({ completed: DELETED, denied: KEPT }),
];

/** The turn waits, and nothing runs, until you decide. */
export const Approval: StoryObj = {
  name: 'Waiting for approval',
  render: () => <Demo prompt="Delete the duplicate invoice." script={deletion} tools={[deleteInvoice]} />,
  parameters: showCode(deleteInvoiceCode),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Allow' }, PATIENT)).not.toHaveFocus();
    await expect(canvas.getByRole('button', { name: /Delete invoice/ })).toHaveAttribute(
      'aria-expanded',
      'true',
    );
  },
};

/** Allow runs the tool once, with the arguments on the card. */
export const Allow: StoryObj = {
  render: Approval.render,
  parameters: showCode(deleteInvoiceCode),
  async play({ canvas, canvasElement, userEvent }) {
    const remove = spyOn(api, 'deleteInvoice');
    const allow = await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await expect(remove).not.toHaveBeenCalled();
    await userEvent.click(allow);
    await expectAnswer(canvasElement, DELETED);
    await expect(remove.mock.calls).toEqual([['inv_2041']]);
  },
};

/** Deny runs nothing, and the model is told. */
export const Deny: StoryObj = {
  render: Approval.render,
  parameters: showCode(deleteInvoiceCode),
  async play({ canvas, canvasElement, userEvent }) {
    const remove = spyOn(api, 'deleteInvoice');
    await userEvent.click(await canvas.findByRole('button', { name: 'Deny' }, PATIENT));
    await expectAnswer(canvasElement, KEPT);
    await expect(cardStatuses(canvasElement)).toEqual(['denied']);
    await expect(remove).not.toHaveBeenCalled();
  },
};

const SUNNY = 'Sunny until Saturday. Take an umbrella on Monday.';
const NO_FORECAST = 'I could not get a forecast for that city.';
const weatherIn = (city: string): Script => [
  { toolCalls: [{ name: 'get_weather', input: { city } }] },
  answerBy({ completed: SUNNY, error: NO_FORECAST }),
];

/** The [weather recipe](?path=/docs/recipes-weather--docs): `render` draws the forecast, and leaves a failure to the default card. */
export const Weather: StoryObj = {
  name: 'Custom weather card',
  render: () => (
    <Demo prompt="What is the weather in Lisbon?" script={weatherIn('Lisbon')} tools={[getWeather]} />
  ),
  parameters: showCode(weatherCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, SUNNY);
    await expect(canvas.getByRole('group', { name: 'Weather in Lisbon' })).toHaveTextContent('21°');
    await expect(cardStatuses(canvasElement)).toEqual(['completed']);
  },
};

/** The same tool throws. The card shows why, the model is told, and the turn goes on. */
export const Failure: StoryObj = {
  render: () => (
    <Demo prompt="What is the weather in Atlantis?" script={weatherIn('Atlantis')} tools={[getWeather]} />
  ),
  parameters: showCode(weatherCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, NO_FORECAST);
    await expect(canvas.getByText('The weather service has no station in Atlantis.')).toBeVisible();
  },
};

const TITLE = 'Checkout is down';
const ticket: Script = [
  { toolCalls: [{ name: 'create_ticket', input: { title: TITLE, priority: 'urgent' } }] },
  { toolCalls: [{ name: 'create_ticket', input: { title: TITLE, priority: 'high' } }] },
  answerBy({ completed: 'I opened T-318 with high priority.' }),
];

/** No Zod here. The model's first try fails the schema and never runs; its second passes. */
export const JsonSchemaTool: StoryObj = {
  name: 'JSON Schema tool',
  render: () => (
    <Demo prompt="Checkout is down. Open an urgent ticket." script={ticket} tools={[createTicket]} />
  ),
  parameters: showCode(createTicketCode),
  beforeEach: () => void spyOn(api, 'createTicket'),
  async play({ canvasElement }) {
    await expectAnswer(canvasElement, 'I opened T-318 with high priority.');
    await expect(cardStatuses(canvasElement)).toEqual(['error', 'completed']);
    await expect(mocked(api.createTicket).mock.calls).toEqual([[TITLE, 'high']]);
  },
};

const chatModel = demoModel((request) => {
  const last = request.messages.at(-1);
  if (last?.role !== 'user') return answerBy({ completed: DELETED, denied: KEPT })(request);
  return /delete/i.test(last.content)
    ? {
        text: 'That needs your approval.',
        toolCalls: [{ name: 'delete_invoice', input: { id: 'inv_2041' } }],
      }
    : 'I am a script that knows one thing. Ask me to delete an invoice.';
});

/** A whole chat on `useAgentChat` and `ToolCallView`. Ask it to delete an invoice. */
export const ChatByHand: StoryObj = {
  name: 'Chat built by hand',
  render: () => (
    <AgentProvider transport={chatModel} tools={[deleteInvoice]}>
      <Chat />
    </AgentProvider>
  ),
  parameters: showCode(chatCode),
  async play({ canvas, canvasElement, userEvent }) {
    const input = canvas.getByRole('textbox', { name: 'Message' });
    await userEvent.type(input, 'Delete invoice 2041{Enter}');
    await expect(input).toHaveValue('');
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow' }, PATIENT));
    await expectAnswer(canvasElement, DELETED);
    await canvas.findByRole('button', { name: 'Send' }, PATIENT);
    await expect(cardStatuses(canvasElement)).toEqual(['completed']);
  },
};
