import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, text, tick } from '../harness';

const parameters = z.object({ amount: z.number().positive(), currency: z.string().default('EUR') });

async function asked(fields = {}, input: unknown = { amount: 5 }) {
  const execute = vi.fn((_args) => 'paid');
  const tool = makeTool('pay', { parameters, needsApproval: true, execute, ...fields });
  const chat = setUp({ tools: [tool, { ...tool, name: 'refund' }], context: { limit: 10 } });
  await chat.send();
  await chat.respond(callEvent('a', 'pay', input), FINISH);
  return { ...chat, ran: () => execute.mock.calls.map(([args]) => args) };
}

describe('needsApproval as a function', () => {
  const overLimit = ({ amount }, { limit }) => amount > limit;
  const fail = () => {
    throw new Error('No policy');
  };

  test.each([
    ['says no', overLimit, 10, 'completed'],
    ['says yes', overLimit, 11, 'approval_requested'],
    ['says no later', async (args, context) => overLimit(args, context), 10, 'completed'],
    ['says yes later', async (args, context) => overLimit(args, context), 11, 'approval_requested'],
    ['throws', fail, 1, 'approval_requested'],
    ['rejects', async () => fail(), 1, 'approval_requested'],
  ])('that %s', async (_name, needsApproval, amount, status) => {
    const { statuses, ran } = await asked({ needsApproval }, { amount });
    expect([statuses(), ran().length]).toEqual([[status], status === 'completed' ? 1 : 0]);
  });

  test('gets validated arguments only, and cannot change what runs', async () => {
    const seen = [];
    const needsApproval = (args) => void (seen.push({ ...args }), (args.amount = 999));
    await asked({ needsApproval }, { amount: 'five' });
    const { ran } = await asked({ needsApproval });
    expect(ran()).toEqual([{ amount: 5, currency: 'EUR' }]);
    expect(seen).toEqual([...ran(), ...ran()]);
  });

  test.each([
    ['stopGeneration', false],
    ['stopGeneration', true],
    ['cancelToolCall', false],
  ])('that is slow changes nothing after %s by answering %s', async (action, answer) => {
    let decide;
    const { agent, statuses, ran } = await asked({
      needsApproval: () => new Promise((resolve) => (decide = resolve)),
    });
    agent.approveToolCall('a');
    expect(statuses()).toEqual(['pending']);
    agent[action]('a');
    decide(answer);
    await tick();
    expect([statuses(), ran()]).toEqual([['stopped'], []]);
  });
});

test.each([
  [' Too much ', 'Too much', ' The reason given: Too much'],
  ['  ', undefined, ''],
  [42, undefined, ''],
])('the reason %j reaches the card and the model as %j', async (reason, shown, told) => {
  const { agent, calls, answers } = await asked();
  agent.rejectToolCall('a', { reason });
  await tick();
  expect(calls()[0].denialReason).toBe(shown);
  expect(answers()[0].output).toBe(`The user declined this tool call. It did not run.${told}`);
});

describe('an edit', () => {
  test('runs, shows on the card, and is told to the model', async () => {
    const { agent, calls, answers, ran } = await asked();
    agent.approveToolCall('a', { input: { amount: 3 } });
    await tick();
    expect(ran()).toEqual([{ amount: 3, currency: 'EUR' }]);
    expect(calls()[0].arguments).toEqual(ran()[0]);
    expect(answers()[0].input).toEqual({ amount: 3 });
    expect(answers()[0].output).toEqual({
      note: expect.stringContaining('edited'),
      arguments: { amount: 3 },
      result: 'paid',
    });
  });

  test('is told to the model when the tool fails, too', async () => {
    const { agent, answers } = await asked({ execute: () => Promise.reject(new Error('Declined.')) });
    agent.approveToolCall('a', { input: { amount: 3 } });
    await tick();
    expect(answers()[0].output).toMatch(/Declined.*edited.*\{"amount":3\}/);
  });

  test('that changes nothing is a plain Allow', async () => {
    const { agent, answers } = await asked();
    agent.approveToolCall('a', { input: { amount: 5 } });
    await tick();
    expect(answers()[0].output).toBe('paid');
  });

  test.each([
    ['a wrong field', { amount: -1 }, 'amount'],
    ['a list', [], ''],
    ['broken JSON', '{"amount":', ''],
    ['a BigInt', { amount: 1n }, ''],
    ['over 10 MB', { amount: 1, currency: 'x'.repeat(10 * 2 ** 20) }, ''],
  ])('with %s leaves the call waiting as it was', async (_name, input, path) => {
    const { agent, calls, ran } = await asked();
    agent.approveToolCall('a', { input });
    await tick();
    expect(calls()[0]).toMatchObject({
      status: 'approval_requested',
      input: { amount: 5 },
      inputErrors: [{ path }],
    });
    expect(ran()).toEqual([]);
    agent.approveToolCall('a');
    await tick();
    expect([ran(), calls()[0].inputErrors]).toEqual([[{ amount: 5, currency: 'EUR' }], undefined]);
  });

  describe('that is validated asynchronously', () => {
    async function editing() {
      let finish;
      const verdict = new Promise((resolve) => (finish = resolve));
      const chat = await asked({
        parameters: parameters.refine(async ({ amount }) => amount === 5 || verdict, 'Over budget'),
      });
      chat.agent.approveToolCall('a', { input: { amount: 3 } });
      await tick();
      return { ...chat, finish: (valid) => (finish(valid), tick()) };
    }

    test('runs once it passes, and a second Allow meanwhile does not run the original', async () => {
      const { agent, finish, ran } = await editing();
      agent.approveToolCall('a');
      await finish(true);
      expect(ran()).toEqual([{ amount: 3, currency: 'EUR' }]);
    });

    test('leaves the call waiting if it fails', async () => {
      const { finish, calls, ran } = await editing();
      await finish(false);
      expect(calls()[0]).toMatchObject({
        status: 'approval_requested',
        inputErrors: [{ message: 'Over budget' }],
      });
      expect(ran()).toEqual([]);
    });

    test.each([
      ['rejectToolCall', 'denied'],
      ['stopGeneration', 'stopped'],
    ])('is dropped by %s', async (action, status) => {
      const { agent, finish, calls, ran } = await editing();
      agent[action]('a');
      await finish(true);
      expect([calls()[0].status, calls()[0].input, ran()]).toEqual([status, { amount: 5 }, []]);
    });
  });
});

describe('remember', () => {
  const offered = { approvalOptions: { remember: true } };
  const again = callEvent('b', 'pay', { amount: 7 });

  async function remembered(fields) {
    const chat = await asked(fields);
    chat.agent.approveToolCall('a', { remember: true });
    await tick();
    return chat;
  }

  test('holds for that tool alone, in later turns too, and still validates', async () => {
    const { send, respond, statuses } = await remembered(offered);
    await respond(text('Paid'), FINISH);
    await send();
    await respond(again, callEvent('c', 'refund', { amount: 7 }), callEvent('d', 'pay', {}), FINISH);
    expect(statuses()).toEqual(['completed', 'completed', 'approval_requested', 'error']);
  });

  test('is ignored where the tool does not offer it', async () => {
    const { respond, statuses } = await remembered({});
    await respond(again, FINISH);
    expect(statuses()).toEqual(['completed', 'approval_requested']);
  });

  test.each([
    ['a reset', (agent) => agent.resetConversation()],
    ['an import', (agent) => agent.importConversation(agent.exportConversation())],
  ])('is forgotten on %s', async (_name, forget) => {
    const { agent, send, respond, statuses } = await remembered(offered);
    forget(agent);
    await send();
    await respond(again, FINISH);
    expect(statuses().at(-1)).toBe('approval_requested');
  });

  test('does not come from an edit that was refused', async () => {
    const { agent, respond, statuses } = await asked(offered);
    agent.approveToolCall('a', { remember: true, input: {} });
    agent.rejectToolCall('a');
    await tick();
    await respond(again, FINISH);
    expect(statuses()).toEqual(['denied', 'approval_requested']);
  });
});
