import { streamText } from 'ai';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool, say } from '../../support/ai-route';
import { loadServer, mockModel, ROUTE_SDKS, startRoute, type Server } from '../chat-route';
import { requestedApproval, waitingCall } from './consent-route';

const LARGE = { amount: 48 };
const ANSWER = z.object({
  method: z.enum(['card', 'credit']),
  note: z
    .string()
    .refine((note) => note !== 'no', 'Say more')
    .default('none'),
});

let server: Server;
let ran: unknown[];
beforeEach(() => void (ran = []));

const tools = (options: object = {}) => ({
  refund: server.serverTool({
    inputSchema: z.object({ amount: z.number() }),
    ask: ({ amount }) =>
      amount > 10 ? { message: `How should ${amount} go back?`, schema: ANSWER } : undefined,
    execute: ({ amount }, { answer }) => (ran.push([amount, answer?.method, answer?.note]), 'sent'),
    ...options,
  }),
});

describe.each(ROUTE_SDKS)('on %s', (sdk) => {
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);

  test('the tool asks before it runs, also after a reload, and gets the validated answer', async () => {
    const { route, id, call, reload } = await waitingCall(server, tools(), LARGE);
    expect([call().startedAt, ran]).toEqual([undefined, []]);
    const next = reload();
    expect(next.calls()[0]!.question).toMatchObject({ message: 'How should 48 go back?', isApproval: true });
    next.agent.approveToolCall(id);
    next.agent.answerToolCall(id, { method: 'credit' });
    next.agent.answerToolCall(id, { method: 'card' });
    await vi.waitFor(() => expect(next.answer()).toBe('Done.'), 20_000);
    expect(ran).toEqual([[48, 'credit', 'none']]);
    expect(next.calls()[0]).toMatchObject({ status: 'completed', allowedByPerson: true });
    expect(JSON.stringify(route.model.doStreamCalls.at(-1)!.prompt)).not.toContain('credit');
  });

  test('Skip is a no', async () => {
    const { route, agent, id, call, turn } = await waitingCall(server, tools(), LARGE);
    agent.answerToolCall(id);
    await turn;
    expect([call().status, ran, route.heard()[2]]).toEqual([
      'denied',
      [],
      expect.stringContaining('declined'),
    ]);
  });

  test('a new message closes the question', async () => {
    const { chat, agent, call } = await waitingCall(server, tools(), LARGE);
    await agent.sendMessage('Never mind');
    expect([call().status, chat.answer(), ran]).toEqual(['stopped', 'Done.', []]);
  });

  test('with no question the tool runs at once', async () => {
    const route = await startRoute(server, [callTool('1', 'refund', { amount: 5 }), say('Done.')], {
      tools: tools(),
    });
    await route.chat().agent.sendMessage('Go');
    expect(ran).toEqual([[5, undefined, undefined]]);
  });

  test('an answer that only the server can fault runs nothing, and says why', async () => {
    const { agent, id, call, turn } = await waitingCall(server, tools(), LARGE);
    agent.answerToolCall(id, { method: 'card', note: 'no' });
    await turn;
    expect([call().error, ran]).toEqual([
      'The server refused the answer, so the call did not run: note: Say more',
      [],
    ]);
  });

  test.each<[string, object, object, object | undefined, string]>([
    ['a bare approval', {}, LARGE, undefined, 'not answered'],
    ['an answer that fails the schema', {}, LARGE, { answer: { method: 'cash' } }, 'refused the answer'],
    [
      'an answer to no question',
      { needsApproval: true },
      { amount: 5 },
      { answer: {} },
      'refused the answer',
    ],
    ['an edit that raises a question', { editable: true }, { amount: 5 }, { edit: LARGE }, 'not answered'],
  ])('%s runs nothing, and says why', async (_, options, input, sent, words) => {
    const { allow } = await requestedApproval(server, tools(options), input);
    expect(await allow(sent)).toContain(words);
    expect(ran).toEqual([]);
  });

  test('an `ask` that throws fails its call, and only the server’s log has the cause', async () => {
    const ask = () => {
      throw new Error('db password');
    };
    const route = await startRoute(server, [callTool('1', 'refund', LARGE), say('Sorry.')], {
      tools: tools({ ask }),
    });
    const chat = route.chat();
    await chat.agent.sendMessage('Go');
    expect([chat.calls()[0]!.error, chat.answer(), ran]).toEqual([
      expect.stringContaining('Its log has'),
      'Sorry.',
      [],
    ]);
    expect(route.logged).toEqual([new Error('db password')]);
  });
});

test('in another route a tool that asks fails without running', async () => {
  server = await loadServer('ai');
  const model = mockModel([callTool('1', 'refund', LARGE)]);
  const content = await streamText({ model, prompt: 'Go', tools: tools() }).content;
  expect(content.at(-1)).toMatchObject({
    type: 'tool-error',
    error: { message: expect.stringContaining('createChatHandler') },
  });
  expect(ran).toEqual([]);
});
