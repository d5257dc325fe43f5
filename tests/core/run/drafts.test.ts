import { Agent } from 'toolcards/core';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, manualTransport, setUp, tick } from '../harness';
import { atWork } from './at-work';

async function waiting() {
  const execute = vi.fn();
  const tools = [
    makeTool('resize', { parameters: z.object({ pool: z.number().max(100) }), needsApproval: true, execute }),
  ];
  const chat = setUp({ tools });
  await chat.send();
  await chat.respond(callEvent('a', 'resize', { pool: 50 }), FINISH);
  return {
    ...chat,
    tools,
    call: () => chat.agent.getToolCall('a'),
    ran: () => execute.mock.calls.map(([args]) => args),
  };
}

test('an Allow from anywhere runs the open edit, and the call keeps what the model proposed', async () => {
  const { agent, ran, call } = await waiting();
  agent.setDraft('a', { edit: { input: { pool: 20 } } });
  agent.approveToolCall('a');
  await tick();
  expect([ran(), agent.getDraft('a')]).toEqual([[{ pool: 20 }], undefined]);
  agent.importConversation(agent.exportConversation());
  expect(call()).toMatchObject({ input: { pool: 20 }, proposedInput: { pool: 50 }, allowedByPerson: true });
  expect(call().decidedAt).toBeGreaterThanOrEqual(call().requestedAt);
});

test('an edit that cannot be read, or that fails the schema, runs nothing and stays', async () => {
  const { agent, ran, call } = await waiting();
  for (const input of [undefined, { pool: 500 }]) {
    agent.setDraft('a', { edit: { input } });
    agent.approveToolCall('a');
    await tick();
    expect([ran(), call().status, agent.getDraft('a').edit]).toEqual([
      [],
      'approval_requested',
      { input, tries: 1 },
    ]);
  }
  expect(call().inputErrors).toHaveLength(1);
  agent.setDraft('a', { edit: undefined });
  expect(call().inputErrors).toBeUndefined();
});

test('a Deny from anywhere carries the typed reason', async () => {
  const { agent, call } = await waiting();
  agent.setDraft('a', { reason: ' Too many ' });
  agent.rejectToolCall('a');
  expect(call()).toMatchObject({ status: 'denied', denialReason: 'Too many' });
});

test('a draft changes no message, and is saved for as long as its call waits', async () => {
  const { agent, tools, ran } = await waiting();
  const [messages, listener] = [agent.getMessages(), vi.fn()];
  agent.subscribe(listener);
  agent.setDraft('a', { edit: { input: { pool: 20 } } });
  expect(agent.getMessages()).toBe(messages);
  expect(listener).toHaveBeenCalled();
  const reloaded = new Agent({
    transport: manualTransport().transport,
    tools,
    initialConversation: agent.exportConversation(),
  });
  reloaded.approveToolCall('a');
  await expect.poll(ran).toEqual([{ pool: 20 }]);
  agent.stopGeneration();
  expect(JSON.stringify(agent.exportConversation())).not.toContain('draft');
});

test('what was typed for one question does not pass to the next', async () => {
  const { agent, handle, call } = await atWork();
  for (const message of ['First?', 'Second?']) handle.ask({ message, schema: z.string() }).catch(() => {});
  await vi.waitUntil(() => call().question);
  agent.setDraft('a', { answer: 'typed' });
  expect(agent.getDraft('a')).toEqual({ answer: 'typed' });
  agent.answerToolCall('a', 'One');
  await vi.waitUntil(() => call().question?.message === 'Second?');
  expect(agent.getDraft('a')).toBeUndefined();
});

test("a server's metadata is merged, and saved", async () => {
  const chat = setUp();
  await chat.send();
  const metadata = [{ cost: 1, trace: 't' }, { cost: 2 }].map((metadata) => ({
    type: 'tool_metadata',
    id: 'a',
    metadata,
  }));
  await chat.respond(
    callEvent('a', 'search'),
    ...metadata,
    { type: 'tool_result', id: 'a', result: 1 },
    FINISH,
  );
  chat.agent.importConversation(chat.agent.exportConversation());
  expect(chat.calls()[0].metadata).toEqual({ cost: 2, trace: 't' });
});
