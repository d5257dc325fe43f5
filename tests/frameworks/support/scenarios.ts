import { expect, test } from 'vitest';
import { liveChat, type Framework } from './live-chat';

const containing = (text: string) => expect.stringContaining(text);

export function toolScenarios(framework: Framework) {
  test('a server tool runs once, and the model reads its result once', async () => {
    const chat = await liveChat(framework);
    await chat.say('Call count_rows users');
    expect(chat.backend.ran).toEqual(['count_rows users']);
    expect(chat.calls()).toMatchObject([
      {
        name: 'count_rows',
        arguments: { table: 'users' },
        status: 'completed',
        result: containing('42 rows'),
      },
    ]);
    expect(chat.answer()).toBe('I have the result.');
    await chat.expectToGoOn();
    await chat.expectToGoOn('Goodbye');
    expect(chat.results()).toEqual([containing('42 rows')]);
  });

  test('a server tool that throws fails on its card', async () => {
    const chat = await liveChat(framework);
    await chat.say('Call back_up users');
    expect(chat.backend.ran).toEqual(['back_up users']);
    expect(chat.calls()).toMatchObject([{ status: 'error', error: containing('The disk is full') }]);
    await chat.expectToGoOn();
    expect(chat.results()).toEqual([containing('The disk is full')]);
  });

  test('a browser tool runs once, and the model reads its result', async () => {
    const chat = await liveChat(framework);
    await chat.say('Call show_table users');
    expect(chat.backend.prompts[0].tools.map(({ name }) => name)).toContain('show_table');
    expect(chat.calls()).toMatchObject([{ status: 'completed', result: 'Showing users' }]);
    expect(chat.answer()).toBe('I have the result.');
    await chat.expectToGoOn();
    expect(chat.showTable).toHaveBeenCalledOnce();
    expect(chat.results()).toEqual([containing('Showing users')]);
  });

  test('the model reads the result of a browser tool that is retried', async () => {
    const chat = await liveChat(framework);
    chat.showTable.mockRejectedValueOnce(new Error('The tab is closed'));
    await chat.say('Call show_table users');
    expect(chat.statuses()).toEqual(['error']);
    expect(chat.results()).toEqual([containing('The tab is closed')]);
    chat.provider.expectRetry();
    chat.agent.retryToolCall(chat.calls()[0].id);
    await chat.reaches('completed');
    await chat.settled();
    expect(chat.results().at(-1)).toContain('Showing users');
    await chat.expectToGoOn();
    expect(chat.showTable).toHaveBeenCalledTimes(2);
    expect(chat.results().at(-1)).toContain('Showing users');
  });

  test('the model reads the current customInstructions, once', async () => {
    const chat = await liveChat(framework);
    const instructions = () => chat.backend.prompts.at(-1).system.match(/Answer in \w+/g);
    chat.agent.updateOptions({ customInstructions: 'Answer in French.' });
    await chat.expectToGoOn('Hello');
    await chat.expectToGoOn();
    expect(instructions()).toEqual(['Answer in French']);
    chat.agent.updateOptions({ customInstructions: 'Answer in German.' });
    await chat.expectToGoOn('Goodbye');
    expect(instructions()).toEqual(['Answer in German']);
  });
}

/** The framework must ask before it runs `drop_table`. */
export function approvalScenarios(framework: Framework, options?: Parameters<typeof liveChat>[1]) {
  async function waiting() {
    const chat = await liveChat(framework, options);
    const [{ id }] = await chat.ask('Call drop_table users');
    expect(chat.backend.ran).toEqual([]);
    return { ...chat, id };
  }

  test('one card asks, and it shows the tool and its arguments', async () => {
    const chat = await waiting();
    expect(chat.calls()).toMatchObject([{ name: 'drop_table', arguments: { table: 'users' } }]);
  });

  test('Allow runs the tool once', async () => {
    const chat = await waiting();
    chat.agent.approveToolCall(chat.id);
    await chat.settled();
    expect(chat.backend.ran).toEqual(['drop_table users']);
    expect(chat.calls()).toMatchObject([{ status: 'completed', result: containing('Dropped users') }]);
    await chat.expectToGoOn();
    expect(chat.results()).toEqual([containing('Dropped users')]);
  });

  test('Deny does not run the tool', async () => {
    const chat = await waiting();
    chat.agent.rejectToolCall(chat.id, { reason: 'It is in use' });
    await chat.settled();
    expect(chat.backend.ran).toEqual([]);
    expect(chat.statuses()).toEqual(['denied']);
    await chat.expectToGoOn();
    expect(chat.results()).toHaveLength(1);
  });

  test('Stop does not run the tool', async () => {
    const chat = await waiting();
    chat.agent.stopGeneration();
    await chat.settled();
    expect(chat.statuses()).toEqual(['stopped']);
    await chat.expectToGoOn();
    await chat.expectToGoOn('Goodbye');
    expect(chat.backend.ran).toEqual([]);
  });

  test('a new message does not run the tool, and is answered', async () => {
    const chat = await waiting();
    await chat.say('Never mind');
    expect(chat.backend.ran).toEqual([]);
    expect(chat.statuses()).toEqual(['stopped']);
    expect(chat.lastParagraph()).toBe('You said: Never mind');
    await chat.expectToGoOn();
  });

  test('a call that follows a denied one asks again, and can be allowed', async () => {
    const chat = await waiting();
    chat.agent.rejectToolCall(chat.id);
    await chat.settled();
    const [second] = await chat.ask('Call drop_table orders');
    expect(chat.backend.ran).toEqual([]);
    chat.agent.approveToolCall(second.id);
    await chat.settled();
    expect(chat.backend.ran).toEqual(['drop_table orders']);
    expect(chat.statuses()).toEqual(['denied', 'completed']);
    await chat.expectToGoOn();
  });

  test.each([
    { allowed: [], statuses: ['denied', 'denied'] },
    { allowed: ['users'], statuses: ['completed', 'denied'] },
    { allowed: ['orders'], statuses: ['denied', 'completed'] },
    { allowed: ['users', 'orders'], statuses: ['completed', 'completed'] },
  ])('of two approvals, only $allowed run', async ({ allowed, statuses }) => {
    const chat = await liveChat(framework, options);
    void chat.agent.sendMessage('Call drop_table users, drop_table orders');
    // Some frameworks ask for both at once, and others in turn.
    for (let decided = 0; decided < 2; decided++) {
      const [card] = await chat.asked();
      expect(card).toMatchObject({ name: 'drop_table', arguments: { table: expect.any(String) } });
      if (allowed.includes(card.arguments.table)) chat.agent.approveToolCall(card.id);
      else chat.agent.rejectToolCall(card.id);
    }
    await chat.settled();
    expect(chat.backend.ran.toSorted()).toEqual(allowed.map((table) => `drop_table ${table}`).toSorted());
    expect(chat.statuses()).toEqual(statuses);
    await chat.expectToGoOn();
  });

  test.each([
    { decide: 'approveToolCall', status: 'completed', ran: ['drop_table users'] },
    { decide: 'rejectToolCall', status: 'denied', ran: [] },
  ])('a chat that was saved while it waited ends as $status', async ({ decide, status, ran }) => {
    const chat = (await waiting()).reopen();
    chat.agent[decide](chat.calls()[0].id);
    await chat.reaches(status);
    await chat.settled();
    expect(chat.backend.ran).toEqual(ran);
    await chat.reopen().expectToGoOn();
  });
}

/** The framework must ask where a table should go before it runs `drop_table`, and note the answer. */
export function questionScenarios(
  framework: Framework,
  answer: unknown,
  options?: Parameters<typeof liveChat>[1],
) {
  async function asking() {
    const chat = await liveChat(framework, options);
    const [card] = await chat.ask('Call drop_table users');
    expect(card).toMatchObject({ name: 'drop_table', question: { message: 'Where should users go?' } });
    return { ...chat, id: card.id };
  }

  test.each(['at once', 'after a reload'])(
    'a question that is answered %s resumes its tool',
    async (when) => {
      const first = await asking();
      const chat = when === 'at once' ? first : first.reopen();
      chat.agent.answerToolCall(first.id, answer);
      await chat.reaches('completed');
      await chat.settled();
      await chat.expectToGoOn();
      expect([chat.backend.answers, chat.backend.ran]).toEqual([[answer], ['drop_table users']]);
      expect(chat.results()).toEqual([containing('Dropped users')]);
    },
  );

  test.each([
    ['Skip', 'denied', (chat) => chat.agent.answerToolCall(chat.id)],
    ['Stop', 'stopped', (chat) => chat.agent.stopGeneration()],
    ['a new message', 'stopped', (chat) => chat.say('Never mind')],
  ])('a question that meets %s does not resume its tool', async (_, status, refuse) => {
    const chat = await asking();
    await refuse(chat);
    await chat.settled();
    await chat.expectToGoOn();
    expect([chat.statuses(), chat.backend.answers, chat.backend.ran]).toEqual([[status], [], []]);
  });
}
