import { describe, expect, test } from 'vitest';
import { liveChat } from '../support/live-chat';
import { approvalScenarios, toolScenarios } from '../support/scenarios';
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
