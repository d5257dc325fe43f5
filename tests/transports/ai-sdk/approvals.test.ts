import { stepCountIs, tool } from 'ai';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, say, type ModelPart, type RouteOptions } from '../../support/ai-route';
import { AI_7, SDKS } from '../../support/ai-versions';
import { streamOf } from '../../support/event-stream';
import { startAiChat } from './chat';

const SECRET = 'a secret for this test';
const refundOf = (id: string) => callTool(id, 'refund', { euros: 2 });
const REFUND = refundOf('r');
const WEATHER = callTool('w', 'get_weather', { city: 'Oslo' });
// The transform makes the card's input differ from the model's, and the server checks both.
const inputSchema = z.object({ euros: z.number() }).transform(({ euros }) => ({ cents: euros * 100 }));
const until = (check: () => void) => vi.waitFor(check, 20_000);

describe.each(SDKS.flatMap((each) => [SECRET, undefined].map((secret) => ({ ...each, secret }))))(
  '$name with the secret $secret',
  ({ sdk, secret }) => {
    async function setUp(step = REFUND, later = [say('Next.'), say('Bye.')]) {
      const execute = vi.fn(async (_input: { cents: number }) => 'Refunded');
      const tools = {
        refund: tool({ inputSchema, needsApproval: true, execute }),
        get_weather: tool({ inputSchema: z.object({ city: z.string() }), needsApproval: step === WEATHER }),
      };
      const settings = { tools, experimental_toolApprovalSecret: secret };
      const chat = await startAiChat([step, ...later], { sdk, settings });
      const turn = chat.agent.sendMessage('Go');
      // A card can ask before its response has ended, and is restored as waiting only after that.
      await until(() => expect(JSON.stringify(chat.agent.exportConversation())).toContain('"released":true'));
      expect([chat.statuses()[0], execute.mock.calls]).toEqual(['approval_requested', []]);
      return { ...chat, turn, execute };
    }

    test('Allow runs what the card showed, once, on that card, beside a browser call', async () => {
      const chat = await setUp([...REFUND, ...WEATHER]);
      expect(chat.calls()[0]?.arguments).toEqual({ cents: 200 });
      chat.agent.approveToolCall('r');
      await chat.turn;
      expect(chat.heard().filter((line) => line.startsWith('result'))).toHaveLength(2);
      await chat.agent.sendMessage('Thanks');
      expect(chat.calls()).toMatchObject([
        { status: 'completed', result: 'Refunded' },
        { status: 'completed' },
      ]);
      expect(chat.execute.mock.calls.map(([input]) => input)).toEqual([{ cents: 200 }]);
      expect([chat.errors(), chat.answer()]).toEqual([[], 'Bye.']);
    });

    test('Deny runs nothing, and the model gets the reason', async () => {
      const chat = await setUp();
      chat.agent.rejectToolCall('r', { reason: 'Too late' });
      await chat.turn;
      expect(chat.heard().slice(2)).toEqual([expect.stringMatching(/^result r: .*declined.*Too late/)]);
      await chat.agent.sendMessage('Thanks');
      expect(chat.calls()).toMatchObject([{ status: 'denied', denialReason: 'Too late' }]);
      expect([chat.answer(), chat.execute.mock.calls]).toEqual(['Bye.', []]);
    });

    test('three decisions leave in one request', async () => {
      const chat = await setUp([...REFUND, ...refundOf('s'), ...callTool('d', 'delete_file', { path: 'a' })]);
      chat.agent.approveToolCall('r');
      chat.agent.rejectToolCall('s');
      chat.agent.approveToolCall('d');
      await chat.turn;
      expect([chat.statuses(), chat.answer()]).toEqual([['completed', 'denied', 'completed'], 'Next.']);
      expect([chat.execute.mock.calls.length, chat.route.mock.calls.length]).toEqual([1, 2]);
    });

    test('an allowed call that throws fails its card', async () => {
      const chat = await setUp();
      chat.execute.mockRejectedValue(new Error('No funds'));
      chat.agent.approveToolCall('r');
      await chat.turn;
      await chat.agent.sendMessage('Oh');
      expect([chat.statuses(), chat.answer(), chat.execute.mock.calls.length]).toEqual([
        ['error'],
        'Bye.',
        1,
      ]);
    });

    test('a later call with the same id asks again', async () => {
      const chat = await setUp(REFUND, [REFUND, say('Twice.')]);
      chat.agent.approveToolCall('r');
      await chat.reaches('completed', 'approval_requested');
      expect(chat.execute).toHaveBeenCalledOnce();
      chat.agent.approveToolCall(chat.calls()[1]!.id);
      await chat.turn;
      expect([chat.statuses(), chat.answer()]).toEqual([['completed', 'completed'], 'Twice.']);
      expect(chat.execute).toHaveBeenCalledTimes(2);
    });

    test('a new message closes an open request, and an Allow that had not left', async () => {
      const chat = await setUp([...REFUND, ...refundOf('s')]);
      chat.agent.approveToolCall('r');
      await chat.agent.sendMessage('Never mind');
      expect([chat.statuses(), chat.answer()]).toEqual([['stopped', 'stopped'], 'Next.']);
      expect(chat.heard().filter((line) => line.includes('did not run'))).toHaveLength(2);
      expect(chat.execute).not.toHaveBeenCalled();
    });

    test('a browser tool that the server asks about runs here after Allow', async () => {
      const chat = await setUp(WEATHER);
      expect(chat.ran).toEqual([]);
      chat.agent.approveToolCall('w');
      await chat.turn;
      expect([chat.ran, chat.answer()]).toEqual([['get_weather Oslo'], 'Next.']);
    });

    test.each([
      ['approveToolCall', 'completed', 1],
      ['rejectToolCall', 'denied', 0],
    ] as const)('a saved request takes %s', async (decide, status, runs) => {
      const chat = await setUp();
      const reopened = chat.reopen();
      reopened.agent[decide]('r');
      await until(() => expect([reopened.statuses(), reopened.answer()]).toEqual([[status], 'Next.']));
      expect(chat.execute).toHaveBeenCalledTimes(runs);
    });

    describe.each([
      ['an HTTP 504', () => new Response(null, { status: 504 })],
      ['a broken stream', () => streamOf(['data: {"type":"start"}\n\n'], 'break')],
    ])('an Allow whose answer was lost to %s', (_, lose) => {
      test.each(['a new message', 'retryResponse', 'retryResponse after an import'])(
        'is not sent again by %s',
        async (way) => {
          const chat = await setUp();
          chat.route.mockImplementationOnce(async (request) => {
            await (await chat.handler(request)).text();
            return lose();
          });
          chat.agent.approveToolCall('r');
          await chat.turn;
          expect(chat.route).toHaveBeenCalledTimes(2);
          const next = way.endsWith('import') ? chat.reopen() : chat;
          await (way === 'a new message' ? next.agent.sendMessage('Well?') : next.agent.retryResponse());
          expect([next.statuses(), next.answer()]).toEqual([['stopped'], 'Bye.']);
          expect(chat.execute).toHaveBeenCalledOnce();
          expect(chat.heard()[2]).toMatch(/^result r: .*may have taken effect/);
        },
      );
    });

    test.each(['Stop', 'an import'])('a call that is running is not sent again after %s', async (way) => {
      const chat = await setUp(REFUND, [say('Next.')]);
      chat.execute.mockReturnValue(new Promise(() => {}));
      chat.agent.approveToolCall('r');
      await until(() => expect(chat.execute).toHaveBeenCalled());
      const next = way === 'Stop' ? chat : chat.reopen();
      chat.agent.stopGeneration();
      await next.agent.sendMessage('Well?');
      expect([next.statuses(), next.answer(), chat.execute.mock.calls.length]).toEqual([
        ['stopped'],
        'Next.',
        1,
      ]);
      expect(chat.heard()[2]).toMatch(/^result r: .*may have taken effect/);
    });

    test('a model that fails after the call ran is asked again with the result', async () => {
      const chat = await setUp(REFUND, [[{ type: 'error', error: new Error('Overloaded') }], say('Bye.')]);
      chat.agent.approveToolCall('r');
      await chat.turn;
      await chat.agent.retryResponse();
      expect([chat.statuses(), chat.answer(), chat.execute.mock.calls.length]).toEqual([
        ['completed'],
        'Bye.',
        1,
      ]);
      expect(chat.heard().slice(2)).toEqual(['result r: Refunded']);
    });
  },
);

describe.each([
  { secret: SECRET, steps: 1 },
  { secret: undefined, steps: 5 },
])("ai 7's toolApproval on a route of $steps steps", ({ secret, steps }) => {
  async function setUp(step: ModelPart[], toolApproval: object) {
    const execute = vi.fn(async () => 'Refunded');
    const settings = {
      tools: { refund: tool({ inputSchema, execute }) },
      toolApproval,
      stopWhen: stepCountIs(steps),
      experimental_toolApprovalSecret: secret,
    } as RouteOptions['settings'];
    const chat = await startAiChat([step, say('Next.'), say('Bye.')], { sdk: AI_7, settings });
    const shown = new Set<string>();
    chat.agent.subscribe(() => chat.statuses().forEach((status) => shown.add(status)));
    return { ...chat, execute, shown, turn: chat.agent.sendMessage('Go') };
  }

  describe.each([
    ['refund', REFUND],
    ['get_weather', WEATHER],
  ])('for %s', (name, step) => {
    test.each([
      ['approved', { status: 'completed' }, 1, /Refunded|celsius/],
      ['denied', { status: 'denied', denialReason: 'House rule' }, 0, /House rule/],
    ])('"%s" asks nobody', async (type, card, runs, told) => {
      const chat = await setUp(step, { [name]: { type, reason: 'House rule' } });
      await chat.turn;
      await chat.agent.sendMessage('Thanks');
      expect(chat.calls()).toMatchObject([card]);
      expect(chat.shown).not.toContain('approval_requested');
      expect([chat.ran.length + chat.execute.mock.calls.length, chat.answer()]).toEqual([runs, 'Bye.']);
      expect(chat.heard().filter((line) => line.startsWith('result'))).toEqual([expect.stringMatching(told)]);
    });
  });

  test("a policy cannot waive a browser tool's own approval", async () => {
    const chat = await setUp(callTool('d', 'delete_file', { path: 'a' }), { delete_file: 'approved' });
    await chat.reaches('approval_requested');
    chat.agent.rejectToolCall('d');
    await chat.turn;
    expect([chat.ran, chat.answer(), chat.heard().at(-1)]).toEqual([
      [],
      'Next.',
      expect.stringContaining('declined'),
    ]);
  });

  test('a call that waits for a person shares a step with one that is denied', async () => {
    const chat = await setUp([...REFUND, ...WEATHER], { refund: 'user-approval', get_weather: 'denied' });
    await chat.reaches('approval_requested', 'denied');
    chat.agent.approveToolCall('r');
    await chat.turn;
    expect([chat.statuses(), chat.ran, chat.answer()]).toEqual([['completed', 'denied'], [], 'Next.']);
  });

  test('a policy that has changed since it asked overrules Allow', async () => {
    const refund = vi.fn(() => 'denied').mockReturnValueOnce('user-approval');
    const chat = await setUp(REFUND, { refund });
    await chat.reaches('approval_requested');
    chat.agent.approveToolCall('r');
    await chat.turn;
    await chat.agent.sendMessage('Thanks');
    expect([chat.statuses(), chat.execute.mock.calls, chat.answer()]).toEqual([['denied'], [], 'Bye.']);
    expect(chat.calls()[0]?.startedAt).toBeUndefined();
  });
});
