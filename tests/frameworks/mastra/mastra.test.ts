import { describe, expect, test } from 'vitest';
import { liveChat } from '../support/live-chat';
import { approvalScenarios, questionScenarios, toolScenarios } from '../support/scenarios';
import { mastra } from './server';

describe.each([
  ['without memory', mastra({ hasMemory: false })],
  ['with memory', mastra({ hasMemory: true })],
])('Mastra %s', (_, framework) => {
  toolScenarios(framework);
  approvalScenarios(framework);

  test.each([0, 1])('a message after %i of two approvals runs no further call', async (allowedCount) => {
    const chat = await liveChat(framework);
    const [card] = await chat.ask('Call drop_table users, drop_table orders');
    if (allowedCount > 0) {
      chat.agent.approveToolCall(card.id);
      expect(await chat.asked()).toMatchObject([{ arguments: { table: 'orders' } }]);
    }
    const allowed = ['drop_table users'].slice(0, allowedCount);
    expect(chat.backend.ran).toEqual(allowed);
    await chat.say('Never mind');
    expect(chat.answer()).toBe('You said: Never mind');
    await chat.expectToGoOn();
    expect(chat.backend.ran).toEqual(allowed);
    expect(chat.statuses()).toEqual(['stopped', 'stopped']);
  });

  test.each(['drop_table users, count_rows orders', 'count_rows orders, drop_table users'])(
    'each of the calls %s has one card and runs once',
    async (calls) => {
      const chat = await liveChat(framework);
      const [card] = await chat.ask(`Call ${calls}`);
      chat.agent.approveToolCall(card.id);
      await chat.settled();
      expect(chat.statuses()).toEqual(['completed', 'completed']);
      expect(chat.backend.ran.toSorted()).toEqual(['count_rows orders', 'drop_table users']);
      await chat.expectToGoOn();
    },
  );

  test('a browser call beside an approval does not run, since the model would never read its result', async () => {
    const chat = await liveChat(framework);
    const [card] = await chat.ask('Call drop_table users, show_table orders');
    chat.agent.approveToolCall(card.id);
    await chat.settled();
    await chat.expectToGoOn();
    expect(chat.statuses()).toEqual(['completed', 'stopped']);
    expect(chat.showTable).not.toHaveBeenCalled();
  });
});

describe.each([false, true])('Mastra with hasMemory %s', (hasMemory) => {
  describe('and suspend()', () =>
    questionScenarios(mastra({ hasMemory, suspends: true }), { backup: 'attic' }));

  describe('and a sub-agent', () => {
    const framework = mastra({ hasMemory, delegates: true });

    test('its call is a sub-call, and its text is not the answer', async () => {
      const chat = await liveChat(framework);
      await chat.say('Call count_rows users');
      expect(chat.calls()).toMatchObject([
        { name: 'agent-admin', status: 'completed', subCalls: [{ name: 'count_rows', status: 'completed' }] },
      ]);
      expect(chat.answer()).toBe('The admin has answered.');
      await chat.expectToGoOn();
    });

    test.each([
      ['approveToolCall', 'completed', ['drop_table users']],
      ['rejectToolCall', 'denied', []],
    ])('its approval is decided by %s, after a reload', async (decide, status, ran) => {
      const first = await liveChat(framework);
      const [card] = await first.ask('Call drop_table users');
      expect(card).toMatchObject({ name: 'drop_table', arguments: { table: 'users' } });
      const chat = first.reopen();
      chat.agent[decide](card.id);
      await chat.reaches('completed');
      await chat.settled();
      await chat.expectToGoOn();
      expect(chat.calls()).toMatchObject([{ subCalls: [{ id: card.id, status }] }]);
      expect(chat.backend.ran).toEqual(ran);
    });

    test('a new message during its approval runs nothing', async () => {
      const chat = await liveChat(framework);
      await chat.ask('Call drop_table users');
      await chat.say('Never mind');
      await chat.expectToGoOn();
      expect([chat.statuses(), chat.backend.ran]).toEqual([['stopped'], []]);
    });
  });
});
