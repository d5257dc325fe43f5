import { aiSdkTransport, toolCallFromUIPart } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { sse, streamOf } from '../../support/event-stream';
import { startChat } from '../chat';

const STEP = { type: 'start-step' };
const text = (delta: string) => ({ type: 'text-delta', id: '0', delta });
const call = (toolName: string, fields = {}) => ({
  type: 'tool-input-available',
  toolCallId: 'a',
  toolName,
  input: { token: 'abc-123' },
  ...fields,
});
const asks = (fields = {}) => ({
  type: 'tool-approval-request',
  toolCallId: 'a',
  approvalId: 'x',
  ...fields,
});

/** A chat whose first response is these events. Any later request gets a plain answer. */
function play(...events: unknown[]) {
  const sent: { messageId?: string; messages: { id: string; role: string; parts: object[] }[] }[] = [];
  const transport = aiSdkTransport({
    api: '/chat',
    async fetch(_, init) {
      const isFirst = sent.push(JSON.parse(String(init?.body))) === 1;
      return streamOf([sse(...(isFirst ? events : [STEP, text('Next.')]), '[DONE]')]);
    },
  });
  const chat = startChat(transport);
  function reopen() {
    const next = startChat(transport);
    next.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
    return next;
  }
  return { ...chat, sent, reopen };
}

test("the server's id for a message goes back, after a save too", async () => {
  const chat = play({ type: 'start', messageId: 'msg-7' }, STEP, call('get_weather'));
  await chat.agent.sendMessage('Go');
  await chat.reopen().agent.sendMessage('More');
  expect(chat.sent[1]?.messageId).toBe('msg-7');
  expect(chat.sent.slice(1).map(({ messages }) => messages[1]?.id)).toEqual(['msg-7', 'msg-7']);
});

test.each([
  [undefined, 'Refund an invoice'],
  [{ refund: { displayName: 'Erstatten' } }, 'Erstatten'],
])("a tool's title names its card, unless the app has one", async (builtinToolMeta, displayName) => {
  const chat = play(call('refund', { title: 'Refund an invoice' }), asks());
  chat.agent.updateOptions({ builtinToolMeta });
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  expect(chat.calls()[0]?.displayName).toBe(displayName);
});

test("an approval's reason is on the call, masked, is saved, and goes back whole", async () => {
  const reason = 'The token abc-123 is over its budget.';
  const chat = play(call('refund'), asks({ reason }));
  chat.agent.updateOptions({ builtinToolMeta: { refund: { sensitive: ['token'] } } });
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  const next = chat.reopen();
  expect(next.calls()[0]?.approvalReason).toMatch(/^The token \W+ is over its budget.$/);
  next.agent.approveToolCall('a');
  await next.reaches('stopped');
  expect(chat.sent[1]?.messages[1]?.parts[1]).toMatchObject({
    approval: { approved: true, requestReason: reason },
  });
});

test("a part from useChat keeps an approval's reason", () => {
  const approval = { requestReason: 'Over budget' };
  const part = {
    type: 'tool-refund',
    toolCallId: 'a',
    state: 'approval-requested',
    input: {},
    approval,
  } as const;
  expect(toolCallFromUIPart(part).approvalReason).toBe('Over budget');
});

test.each([
  ['in a later step', [call('refund'), asks(), STEP, text('Shall I?')]],
  ["for a provider's call", [call('mcp_refund', { providerExecuted: true }), asks(), text('Shall I?')]],
])('nothing comes between an approval and its answer, with text %s', async (_, events) => {
  const chat = play(STEP, ...events);
  const turn = chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  chat.agent.approveToolCall('a');
  await turn;
  expect(chat.sent[1]?.messages.map(({ role }) => role)).toEqual(['user', 'assistant']);
});

test("a policy's denial that the model has read goes back in the same words", async () => {
  const denial = {
    type: 'tool-approval-response',
    approvalId: 'x',
    approved: false,
    reason: 'Not on Sundays',
  };
  const chat = play(STEP, call('refund'), asks({ isAutomatic: true }), denial, STEP, text('I may not.'));
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('Why?');
  expect(chat.sent[1]?.messages[1]?.parts[1]).toMatchObject({
    approval: { approved: false, reason: 'Not on Sundays' },
  });
});

test('a call that the provider never finishes is stopped, and asked for at most once', async () => {
  const search = call('web_search', { providerExecuted: true });
  for (const [events, requests] of [
    [[search, text('Hm.')], 1],
    [[search], 2],
  ] as const) {
    const chat = play(STEP, ...events);
    await chat.agent.sendMessage('Go');
    expect([chat.statuses(), chat.errors(), chat.sent.length]).toEqual([['stopped'], [], requests]);
  }
});

test.each([
  [{ type: 'file', mediaType: 'image/png', url: 'data:image/png;base64,AQID' }, []],
  [{ type: 'data-chart', data: [1] }, []],
  [{ type: 'reasoning-delta', id: '0', delta: 'Hm' }, ['The model gave no answer.']],
])('a response of only %j gives the errors %j', async (event, errors) => {
  const chat = play(STEP, event);
  await chat.agent.sendMessage('Go');
  expect(chat.errors()).toEqual(errors);
});

test.each([
  [0, []],
  [1, [expect.stringContaining('limit of 2,000,000 characters')]],
])('reasoning is limited over all steps of a response (%i past it)', async (extra, errors) => {
  const think = (length: number) => ({ type: 'reasoning-delta', id: '0', delta: 'a'.repeat(length) });
  const chat = play(STEP, think(1_000_000), STEP, think(1_000_000 + extra), text('Hi'));
  await chat.agent.sendMessage('Go');
  expect(chat.errors()).toEqual(errors);
});

test('a sub-call has its metadata, and no call has what our route says to the transport', async () => {
  const part = { type: 'tool-read', toolCallId: 's', state: 'input-available', toolMetadata: { cost: 1 } };
  const output = { type: 'tool-output-available', toolCallId: 'a', preliminary: true };
  const chat = play(call('research'), {
    ...output,
    output: { id: 'm', role: 'assistant', parts: [part] },
    providerMetadata: { toolcards: { modelOutput: 'Short' }, acme: { trace: 't-1' } },
  });
  await chat.agent.sendMessage('Go');
  expect(chat.calls()[0]?.metadata).toEqual({ resultProviderMetadata: { acme: { trace: 't-1' } } });
  expect(chat.calls()[0]?.subCalls?.[0]?.metadata).toEqual({ cost: 1 });
});
