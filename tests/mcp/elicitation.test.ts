import { createRequire } from 'node:module';
import { Client as Client2, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import {
  ElicitRequestSchema,
  ElicitResultSchema,
  UrlElicitationRequiredError,
} from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, inputRequired, McpServer } from '@modelcontextprotocol/server';
import { mcpTools } from 'toolcards/mcp';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { serve } from '../support/loopback';
import { connect, connectOver, INFO, listed, rawServer, READ_ONLY, says, VERSIONS } from './servers';
import { startTurn } from './turn';

const CAPABLE = { capabilities: { elicitation: { form: {}, url: {} } } };
const ON = { elicitation: true, trusted: true };
const NAME = { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] };
const PAGE = 'http://localhost/sign-in';

afterEach(() => void vi.useRealTimers());
const fakeTime = () =>
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true });

function start(tools, name, input = {}) {
  const turn = startTurn(
    tools.map((tool) => ({ ...tool, needsApproval: false })),
    name,
    input,
  );
  const question = () => vi.waitUntil(() => turn.card()?.question, { interval: 5, timeout: 20_000 });
  async function answer(value?) {
    await question();
    turn.agent.answerToolCall(turn.card().id, value);
  }
  return { ...turn, question, answer, final: async () => (await turn.ended).card };
}

describe.each([
  ['1.x', Client1, Stdio1],
  ['2.x', Client2, Stdio2],
])('the reference server, on client %s', (_version, Client, Stdio) => {
  const server = createRequire(import.meta.url).resolve(
    '@modelcontextprotocol/server-everything/dist/index.js',
  );
  const client = new Client(INFO, CAPABLE);
  let tools;

  beforeAll(async () => {
    await client.connect(new Stdio({ command: process.execPath, args: [server, 'stdio'], stderr: 'ignore' }));
    // It adds these tools once it knows what the client can do.
    await vi.waitFor(async () => {
      tools = (await mcpTools(client, {}, ON)).filter(({ name }) => name.includes('elicitation'));
      expect(tools.map(({ name }) => name)).toContain('trigger-url-elicitation');
    }, 20_000);
  }, 60_000);
  afterAll(() => client.close());

  test('a form names its server, refuses a bad answer and sends a good one', async () => {
    const call = start(tools, 'trigger-elicitation-request');
    expect(await call.question()).toMatchObject({
      source: 'Everything Reference Server',
      schema: { required: ['name'] },
    });
    await call.answer({ name: 'Ada', integer: 'many' });
    await vi.waitFor(() => expect(call.card().question.errors).toMatchObject([{ path: 'integer' }]));
    await call.answer({ name: 'Ada', integer: 7, check: true });
    expect((await call.final()).result.join()).toMatch(/Name: Ada.*"action": "accept"/s);
  });

  test('Skip declines', async () => {
    const call = start(tools, 'trigger-elicitation-request');
    await call.answer();
    expect((await call.final()).result.join()).toContain('"action": "decline"');
  });

  test.each([
    [true, 'accept'],
    [undefined, 'decline'],
  ])('the answer %s to a page is "%s", with no content', async (value, action) => {
    const call = start(tools, 'trigger-url-elicitation', { url: PAGE, message: 'Sign in' });
    expect(await call.question()).toMatchObject({ url: PAGE, message: 'Sign in' });
    await call.answer(value);
    expect(JSON.parse((await call.final()).result[1].replace('Raw result:', ''))).toEqual({ action });
  });

  test('error -32042 asks for its page, and the call is then repeated', async () => {
    const call = start(tools, 'trigger-url-elicitation', { url: PAGE, errorPath: true });
    expect((await call.question()).message).toContain('prerequisite');
    await call.answer(true);
    expect((await call.question()).message).toContain('Finish on the page');
    await call.answer({});
    await vi.waitUntil(() => call.card().question?.url === PAGE, 20_000);
    await call.answer(true);
    expect(await call.final()).toMatchObject({
      status: 'completed',
      answers: [{ value: true }, { value: {} }, { url: PAGE }],
    });
  });
});

describe.each(VERSIONS)('before protocol 2026-07-28, on client $version', ({ version, Client }) => {
  /** A server whose tools run `work`. Its `ask` goes on working after a call was cancelled. */
  async function setUp(work, overrides = {}) {
    const heard = [];
    const server = rawServer([listed('a', READ_ONLY), listed('b', READ_ONLY)], ({ name }) => work(name, ask));
    async function ask(message, params: object = { requestedSchema: NAME }, signal?) {
      const request = { method: 'elicitation/create', params: { message, ...params } };
      const answer = await server.request(request, ElicitResultSchema, { timeout: 3_600_000, signal });
      heard.push([message, answer.action]);
      return says(answer.content?.name ?? answer.action);
    }
    const client = await connect(Client, server, CAPABLE);
    return { tools: await mcpTools(client, overrides, ON), client, server, heard, ask };
  }
  const never = () => new Promise(() => {});

  test.each([{}, { a: { timeoutMs: 60_000 } }])(
    'a person may think for ten minutes, and silence after that times out (%j)',
    async (overrides) => {
      const { tools, heard } = await setUp((name, ask) => ask(name).then(never), overrides);
      fakeTime();
      const call = start(tools, 'a');
      await call.question();
      await vi.advanceTimersByTimeAsync(600_000);
      await call.answer({ name: 'Ada' });
      await vi.advanceTimersByTimeAsync(30_000);
      expect([call.card().status, heard]).toEqual(['executing', [['a', 'accept']]]);
      await vi.advanceTimersByTimeAsync(31_000);
      expect((await call.final()).error).toContain('Timed out after 60 s.');
    },
  );

  test.each([
    [{}, 'executing'],
    [{ a: { timeoutMs: 60_000 } }, 'error'],
  ])('progress ends a silence, but does not extend `timeoutMs` (%j)', async (overrides, status) => {
    let report;
    const server = rawServer([listed('a')], ({ _meta }, { sendNotification }) => {
      report = () =>
        sendNotification({ method: 'notifications/progress', params: { ..._meta, progress: 1 } });
      return never();
    });
    const tools = await mcpTools(await connect(Client, server, CAPABLE), overrides, ON);
    fakeTime();
    const call = start(tools, 'a');
    await vi.waitUntil(() => report);
    await vi.advanceTimersByTimeAsync(40_000);
    await report();
    await vi.advanceTimersByTimeAsync(40_000);
    expect(call.card().status).toBe(status);
  });

  test('calls made together each get their own question, however long the first takes', async () => {
    const { tools } = await setUp((name, ask) => ask(name), { b: { timeoutMs: 5000 } });
    fakeTime();
    const [a, b] = [start(tools, 'a'), start(tools, 'b')];
    expect((await a.question()).message).toBe('a');
    await vi.advanceTimersByTimeAsync(600_000);
    expect(b.card().question).toBeUndefined();
    await a.answer({ name: 'Ada' });
    expect((await b.question()).message).toBe('b');
    await b.answer({ name: 'Bo' });
    expect([(await a.final()).result, (await b.final()).result]).toEqual(['Ada', 'Bo']);
  });

  test.each(['cancelToolCall', 'stopGeneration'])(
    '%s cancels the question, and no follow-up shows on the next card, however late',
    async (action) => {
      const { tools, server, heard, ask } = await setUp((name, ask) => (name === 'a' ? ask('a') : never()), {
        b: { timeoutMs: Infinity },
      });
      fakeTime();
      const [a, b] = [start(tools, 'a'), start(tools, 'b')];
      await a.question();
      a.agent[action](a.card().id);
      await vi.waitUntil(() => server.received.length === 2 && heard.length === 1);
      expect([a.card().status, ...heard]).toEqual(['stopped', ['a', 'cancel']]);
      for (const delayMs of [300, 50_000, 50_000]) {
        await vi.advanceTimersByTimeAsync(delayMs);
        await expect(ask('Sure?')).rejects.toThrow('may belong to a call that was stopped');
      }
      expect(b.card().question).toBeUndefined();
    },
  );

  test.each([
    ['was lost on the way', true],
    ['the server failed', false],
  ])('after a call that %s, a question is held back: %s', async (_, isLost) => {
    const { tools, client, server, ask } = await setUp((name) =>
      name === 'a' ? Promise.reject(new Error('No')) : never(),
    );
    if (isLost) vi.spyOn(client.transport, 'send').mockRejectedValueOnce(new Error('Gateway timeout'));
    await start(tools, 'a').ended;
    const b = start(tools, 'b');
    await vi.waitUntil(() => server.received.at(-1)?.name === 'b');
    const asked = ask('Whose?').catch(({ message }) => message);
    if (isLost) expect(await asked).toContain('may belong to a call');
    else expect((await b.question()).message).toBe('Whose?');
  });

  test('a call that is stopped while it waits for its turn is never sent', async () => {
    const { tools, server } = await setUp((name, ask) => ask(name));
    const [a, b] = [start(tools, 'a'), start(tools, 'b')];
    await a.question();
    b.agent.stopGeneration();
    await a.answer();
    await a.ended;
    expect(server.received.map(({ name }) => name)).toEqual(['a']);
  });

  test('a question with no open call, or one that may be from a stopped call, is on no card', async () => {
    const { tools, server, ask } = await setUp(never, { b: { timeoutMs: Infinity } });
    expect(await ask('Anyone?')).toEqual(says('cancel'));
    fakeTime();
    const [a, b] = [start(tools, 'a'), start(tools, 'b')];
    await vi.waitUntil(() => server.received.length === 1);
    a.agent.stopGeneration();
    await vi.waitUntil(() => server.received.length === 2);
    await expect(ask('Late')).rejects.toThrow('may belong to a call that was stopped');
    await vi.advanceTimersByTimeAsync(61_000);
    ask('Mine').catch(() => {});
    expect((await b.question()).message).toBe('Mine');
  });

  test('a tool without the option never asks on the card of one with it', async () => {
    const { tools, client } = await setUp((name, ask) => ask(name));
    const plain = await mcpTools(client, {}, { trusted: true });
    const [a, b] = [start(tools, 'a'), start(plain, 'b')];
    await a.answer({ name: 'Ada' });
    expect([(await a.final()).answers.length, (await b.final()).result]).toEqual([1, 'cancel']);
  });

  test('a question that the server takes back leaves the card', async () => {
    const takeBack = new AbortController();
    const { tools, server } = await setUp((name, ask) => ask(name, undefined, takeBack.signal).catch(never));
    // A 1.x client ignores the cancellation of a request whose id is 0.
    await server.ping();
    const call = start(tools, 'a');
    await call.question();
    takeBack.abort();
    await vi.waitFor(() => expect(call.card().question).toBeUndefined());
    expect(call.card().status).toBe('executing');
  });

  test('a server may wait in silence for ten minutes while the person is on its page', async () => {
    const { tools } = await setUp((name, ask) =>
      ask(name, { mode: 'url', url: PAGE, elicitationId: '1' }).then(never),
    );
    fakeTime();
    const call = start(tools, 'a');
    await call.answer(true);
    await vi.advanceTimersByTimeAsync(570_000);
    expect(call.card().status).toBe('executing');
    await vi.advanceTimersByTimeAsync(31_000);
    expect((await call.final()).error).toBe('Timed out after 600 s.');
  });

  test('a page that is no web address is refused', async () => {
    const { tools } = await setUp((name, ask) =>
      ask(name, { mode: 'url', url: 'javascript:void 0', elicitationId: '1' }),
    );
    expect((await start(tools, 'a').final()).error).toContain('http or https');
  });

  test('Skip after error -32042 fails the call, which is not repeated', async () => {
    const { tools, server } = await setUp(() => {
      throw new UrlElicitationRequiredError(
        [{ mode: 'url', url: PAGE, message: 'Go', elicitationId: '1' }],
        'Sign in first.',
      );
    });
    const call = start(tools, 'a');
    await call.answer();
    expect((await call.final()).error).toMatch(/which was skipped: .*Sign in first\.$/);
    expect(server.received).toHaveLength(1);
  });

  test('a client without the capability, or with a handler of its own, is refused with the fix', async () => {
    await expect(mcpTools(await connect(Client, rawServer([])), {}, ON)).rejects.toThrow(
      'capabilities: { elicitation: { form: {}, url: {} } }',
    );
    const client = await connect(Client, rawServer([]), CAPABLE);
    client.setRequestHandler(version === '1.x' ? ElicitRequestSchema : 'elicitation/create', () => ({
      action: 'cancel',
    }));
    await expect(mcpTools(client, {}, ON)).rejects.toThrow('removeRequestHandler');
  });
});

describe('on protocol 2026-07-28', () => {
  async function setUp(work, options: object = CAPABLE) {
    const rounds = [];
    const handler = createMcpHandler(() => {
      const server = new McpServer(INFO);
      server.registerTool(
        'greet',
        { ...READ_ONLY, inputSchema: z.object({ who: z.string().optional() }) },
        ({ who }, { mcpReq }) => {
          rounds.push(mcpReq.inputResponses);
          return work(mcpReq.inputResponses, who, mcpReq.requestState());
        },
      );
      return server;
    });
    const transport = new StreamableHTTPClientTransport(
      new URL(await serve((request) => handler.fetch(request))),
    );
    const client = await connectOver(Client2, transport, {
      ...options,
      versionNegotiation: { mode: 'auto' },
    });
    expect(client.getProtocolEra()).toBe('modern');
    return { tools: await mcpTools(client, {}, ON), rounds };
  }
  const form = (message) => inputRequired.elicit({ message, requestedSchema: NAME });
  const askOnce = (answers, who, state) =>
    answers
      ? says(`${state} ${answers.name.content?.name}`)
      : inputRequired({ inputRequests: { name: form(who) }, requestState: who });

  test('calls ask side by side, each on its own card, and may wait for ten minutes', async () => {
    const { tools } = await setUp(askOnce);
    fakeTime();
    const [a, b] = [start(tools, 'greet', { who: 'a' }), start(tools, 'greet', { who: 'b' })];
    expect([await a.question(), await b.question()]).toMatchObject([
      { message: 'a', source: 'test' },
      { message: 'b' },
    ]);
    expect(a.card().progress).toBeUndefined();
    await vi.advanceTimersByTimeAsync(600_000);
    await b.answer({ name: 'Bo' });
    await a.answer({ name: 'Ada' });
    expect([(await a.final()).result, (await b.final()).result]).toEqual(['a Ada', 'b Bo']);
  });

  test('a form and a page in one round take turns, and go back together', async () => {
    const page = inputRequired.elicitUrl({ message: 'Sign in', url: PAGE });
    const { tools, rounds } = await setUp((answers) =>
      answers ? says('ok') : inputRequired({ inputRequests: { name: form('Who?'), page } }),
    );
    const call = start(tools, 'greet');
    await call.answer();
    expect((await call.question()).url).toBe(PAGE);
    await call.answer(true);
    expect([(await call.question()).message, rounds.length]).toEqual([
      expect.stringContaining('Finish on the page'),
      1,
    ]);
    await call.answer({});
    await call.ended;
    expect(rounds[1]).toEqual({ name: { action: 'decline' }, page: { action: 'accept' } });
  });

  test('after Stop the server is not called again', async () => {
    const { tools, rounds } = await setUp(askOnce);
    const call = start(tools, 'greet', { who: 'a' });
    await call.question();
    call.agent.stopGeneration();
    await start(tools, 'greet', { who: 'b' }).question();
    expect([call.card().status, rounds]).toEqual(['stopped', [undefined, undefined]]);
  });

  test('a server that never stops asking fails the call after ten rounds', async () => {
    const { tools } = await setUp(() => inputRequired({ inputRequests: { name: form('Again?') } }));
    const call = start(tools, 'greet');
    for (let round = 0; round < 10; round++) await call.answer();
    expect((await call.final()).error).toContain('limit of 10 rounds');
  });

  test('a request that is no question fails the call with its name', async () => {
    const { tools } = await setUp(
      () => inputRequired({ inputRequests: { roots: inputRequired.listRoots() } }),
      { capabilities: { ...CAPABLE.capabilities, roots: {} } },
    );
    expect((await start(tools, 'greet').final()).error).toContain('cannot answer: roots/list');
  });

  test('a client without the capability is refused', async () => {
    await expect(setUp(askOnce, {})).rejects.toThrow('declares it before it connects');
  });
});
