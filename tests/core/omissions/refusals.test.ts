import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { tool } from 'ai';
import type { Transport } from 'toolcards/core';
import { createChatHandler } from 'toolcards/server';
import { agUiTransport, aiSdkTransport, openAiTransport } from 'toolcards/transports';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { loadServer } from '../../server/chat-route';
import { agUiAgent, call, result, say, type Run } from '../../support/ag-ui-agent';
import { aiRoute } from '../../support/ai-route';
import { sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';
import { completion } from '../../support/openai-server';
import { PNG, pngFile, screenshotTool } from '../../support/pictures';
import { ANTHROPIC } from '../../support/providers/anthropic';
import { GOOGLE } from '../../support/providers/google';
import { OPENAI } from '../../support/providers/openai';
import { startChat } from '../../transports/chat';
import { makeTool } from '../harness';

/** Without a status, the error comes inside a stream. */
type Failure = { status?: number; message: string };
type Answer = Failure | { call: string } | { text: string };

const WINDOW = 128_000 * 4;
const TOO_LONG = {
  status: 400,
  message: "This model's maximum context length is 128000 tokens (org-secret).",
};
const BLIND = { status: 400, message: 'image_url is only supported by certain models (org-secret).' };
const LONG = 'All work and no play. '.repeat(12_728);

const refuse = ({ status, message }: Failure) =>
  status ? Response.json({ error: { message } }, { status }) : streamOf([sse({ error: { message } })]);

async function completions(answer: (body: string) => Answer) {
  let count = 0;
  return serve(async (request) => {
    const given = answer(await request.text());
    if ('message' in given) return refuse(given);
    const step = 'call' in given ? { calls: [[`c${count++}`, given.call, {}]] } : given;
    return streamOf([sse(...completion(step as never))]);
  });
}

async function modelOn(answer: (body: string) => Answer) {
  const model = createOpenAICompatible({ name: 'local', baseURL: await completions(answer) })('m');
  return { model, maxRetries: 0 };
}

const routeOn = async (options) =>
  aiSdkTransport({
    api: await serve(
      createChatHandler({ authorize: () => true, attachments: true, onError() {}, ...options }),
    ),
  });

const BACK_ENDS: Record<string, (answer: (body: string) => Answer) => Promise<Transport>> = {
  'chat completions': async (answer) => openAiTransport({ baseUrl: await completions(answer), model: 'm' }),
  'our route': async (answer) => routeOn(await modelOn(answer)),
  async 'a plain route'(answer) {
    const response = { onError: (error) => error.message ?? error };
    return aiSdkTransport({
      api: await serve(aiRoute([], { settings: await modelOn(answer), response }).handler),
    });
  },
  async 'a masked route'(answer) {
    const response = { onError: () => 'An error occurred.' };
    return aiSdkTransport({
      api: await serve(aiRoute([], { settings: await modelOn(answer), response }).handler),
    });
  },
  async 'AG-UI'(answer) {
    const run: Run = (input) => {
      const given = answer(JSON.stringify(input));
      if ('message' in given) return [{ type: 'RUN_ERROR', message: given.message }];
      return 'call' in given ? call(input.runId, given.call, {}) : say(input.runId, given.text);
    };
    return agUiTransport({ url: await serve(agUiAgent(Array(30).fill(run)).handler), toolPictures: true });
  },
};

/** A model that makes these calls and then answers, unless `fails` gives it an error. */
function modelThat(calls: string[] = []) {
  const model = {
    read: [] as string[],
    refused: 0,
    fails: (_body: string): Failure | false => false,
    answer(body: string): Answer {
      const failure = model.fails(body);
      if (failure) return (model.refused++, failure);
      const name = calls[model.read.push(body) - 1];
      return name ? { call: name } : { text: 'Done.' };
    },
  };
  return model;
}

function open(transport: Transport) {
  const chat = startChat(transport);
  chat.agent.updateOptions({
    tools: [screenshotTool(), makeTool('read', { execute: () => ({ log: LONG }) })],
  });
  const parts = () => chat.agent.getMessages().flatMap((message) => message.parts ?? []);
  return {
    ...chat,
    notices: () => parts().flatMap((part) => (part.type === 'file' ? (part.notice ?? 'sent') : [])),
    omissions: () => parts().flatMap((part) => (part.type === 'omission' ? part.cause : [])),
    reopen() {
      const copy = open(transport);
      copy.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
      return copy;
    },
  };
}

async function start(backEnd: string, calls?: string[]) {
  const model = modelThat(calls);
  return { model, ...open(await BACK_ENDS[backEnd](model.answer)) };
}

const pdfFile = () => new File(['%PDF-1.7'], 'a.pdf');
const timesIn = (body: string | undefined, text: string) => (body ?? '').split(text).length - 1;

beforeAll(() => void vi.stubGlobal('AI_SDK_LOG_WARNINGS', false));

describe.each(Object.keys(BACK_ENDS))('%s', (backEnd) => {
  test.each([
    { status: 429, message: 'Too Many Requests' },
    { status: 502, message: 'Bad Gateway' },
    { message: 'Overloaded' },
  ])('files and pictures outlast "$message"', async (outage) => {
    const { agent, model, errors, reopen } = await start(backEnd, ['screenshot']);
    model.fails = () => outage;
    await agent.sendMessage('Look', { files: [pngFile()] });
    expect([errors().length, model.refused]).toEqual([1, 1]);
    model.fails = () => model.read.length > 0 && outage;
    await agent.sendMessage('Again');
    model.fails = () => false;
    const next = reopen();
    await next.agent.sendMessage('And again');
    expect([next.answer(), next.notices(), next.omissions()]).toEqual(['Done.', ['sent'], []]);
    // A plain route gives its model no picture of a tool's.
    expect(timesIn(model.read.at(-1), PNG)).toBe(backEnd.startsWith('a ') ? 1 : 2);
  });
});

describe.each(['chat completions', 'our route', 'a plain route', 'AG-UI'])('%s', (backEnd) => {
  test('a refused picture is marked and left out, and the PDF beside it is not', async () => {
    const { agent, model, errors, notices, reopen } = await start(backEnd);
    model.fails = (body) => body.includes(PNG) && BLIND;
    await agent.sendMessage('Look', { files: [pngFile(), pdfFile()] });
    expect([errors().length, notices()]).toEqual([1, ['refused', 'sent']]);
    const next = reopen();
    await next.agent.sendMessage('Never mind');
    expect([next.answer(), next.notices(), model.refused]).toEqual(['Done.', ['refused', 'sent'], 1]);
    expect(model.read[0]).toContain('shot.png\\" is not included');
    expect(model.read[0]).toContain(btoa('%PDF-1.7'));
    expect(JSON.stringify(next.agent.exportConversation())).not.toContain(PNG);
  });

  test('of two results that overflow the context the older is shortened, and both sides are told', async () => {
    const { agent, model, reopen } = await start(backEnd, ['read', 'read']);
    model.fails = (body) => body.length > WINDOW && TOO_LONG;
    await agent.sendMessage('Read both');
    const next = reopen();
    await next.agent.sendMessage('More');
    expect([next.errors(), next.omissions(), model.refused]).toEqual([[], ['shortened'], 1]);
    expect(next.calls().map((each) => each.result)).toEqual([{ log: LONG }, { log: LONG }]);
    const [older, newer] = model.read.at(-1).split('The conversation grew too long for you');
    expect([older.includes(LONG), newer.includes(LONG)]).toEqual([false, true]);
  });
});

describe('too much for the model', () => {
  test.each([
    ['a message', LONG.repeat(8), [], []],
    ['a text file', 'Sum up', [new File([LONG.repeat(8)], 'a.log')], ['shortened']],
  ])('%s fails its own turn whole, and no later one', async (_name, text, files, shown) => {
    const { agent, model, errors, answer, notices, omissions } = await start('chat completions');
    model.fails = (body) => body.length > WINDOW && TOO_LONG;
    await agent.sendMessage(text, { files });
    expect([errors(), model.refused]).toEqual([[expect.stringContaining('maximum context')], 1]);
    await agent.sendMessage('Then read its start');
    expect([answer(), notices(), omissions()]).toEqual(['Done.', shown, ['shortened']]);
    expect(model.read[0].length).toBeGreaterThan(WINDOW / 2);
  });

  test('small results are spared', async () => {
    const { agent, model } = await start('chat completions', ['small', 'read', 'read']);
    const small = 'Keep me. '.repeat(300);
    agent.updateOptions({
      tools: [makeTool('small', { execute: () => small }), makeTool('read', { execute: () => LONG })],
    });
    model.fails = (body) => body.length > WINDOW && TOO_LONG;
    await agent.sendMessage('Read');
    expect([model.refused, model.read.at(-1).includes(small)]).toEqual([1, true]);
  });

  test('nothing is recorded when shortening does not help, and the tries end', async () => {
    const { agent, model, errors, omissions } = await start('chat completions', ['read']);
    model.fails = () => model.read.length > 0 && TOO_LONG;
    await agent.sendMessage('Read');
    expect([errors().length, omissions(), model.refused < 20]).toEqual([1, [], true]);
    model.fails = () => false;
    await agent.sendMessage('More');
    expect(model.read.at(-1)).toContain(LONG);
  });

  test("a host's limit on bodies costs the oldest files, or else the one that cannot pass it", async () => {
    const { agent, model, errors, notices } = await start('chat completions');
    model.fails = (body) => body.length > 100_000 && { status: 413, message: 'Request Entity Too Large' };
    const send = (size: number) =>
      agent.sendMessage('', { files: [new File([new Uint8Array(size)], 'a.png')] });
    for (const size of [30_000, 30_000, 30_000, 90_000]) await send(size);
    await agent.sendMessage('More');
    expect([errors().length, notices()]).toEqual([1, ['no_room', 'no_room', 'sent', 'no_room']]);
  });

  test.each([
    ['a result', {}, 'The conversation grew too long for you'],
    [
      'a result with `toModelOutput`',
      { toModelOutput: ({ output }) => ({ type: 'text', value: output.log.trim() }) },
      'the conversation grew too long for this result',
    ],
  ])(
    "%s of the route's own tool is shortened in the same turn, and runs once",
    async (_name, fields, note) => {
      const model = modelThat(['fetch', 'fetch']);
      const execute = vi.fn(() => ({ key: 'hunter2', log: LONG }));
      const tools = { fetch: tool({ inputSchema: z.object({}), execute, ...fields }) };
      const chat = open(await routeOn({ ...(await modelOn(model.answer)), tools }));
      model.fails = (body) => body.length > WINDOW && TOO_LONG;
      await chat.agent.sendMessage('Read both');
      expect([chat.errors(), chat.answer(), chat.omissions()]).toEqual([[], 'Done.', ['shortened']]);
      expect(execute).toHaveBeenCalledTimes(2);
      expect(model.read.at(-1)).toContain(note);
      expect(model.read.at(-1).includes('hunter2')).toBe(!('toModelOutput' in fields));
    },
  );

  test("an AG-UI agent's own results are shortened, on a thread that does not hold them", async () => {
    const held = new Map<string, number>();
    const graph: Run = ({ threadId, runId, messages }) => {
      const failure = { type: 'RUN_ERROR', message: TOO_LONG.message };
      if (messages.length === 1) {
        held.set(threadId, 2 * LONG.length);
        return [
          ...['a', 'b'].flatMap((id) => [...call(id, 'fetch', {}, `lc_run-${id}`), result(id, LONG)]),
          failure,
        ];
      }
      return (held.get(threadId) ?? JSON.stringify(messages).length) > WINDOW
        ? [failure]
        : say(`lc_run-${runId}`, 'Done.');
    };
    const chat = open(agUiTransport({ url: await serve(agUiAgent(Array(30).fill(graph)).handler) }));
    await chat.agent.sendMessage('Read both');
    await chat.reopen().agent.sendMessage('More');
    expect([chat.errors(), chat.answer(), chat.omissions()]).toEqual([[], 'Done.', ['shortened']]);
  });

  test('a request that carries an Allow is never sent again', async () => {
    const model = modelThat(['read', 'refund']);
    const tools = { refund: tool({ inputSchema: z.object({}), needsApproval: true, execute: () => 'Done' }) };
    const handler = createChatHandler({ authorize: () => true, ...(await modelOn(model.answer)), tools });
    let allows = 0;
    const api = await serve(async (request) => {
      if (!(await request.clone().text()).includes('approval-responded')) return handler(request);
      return (allows++, refuse(TOO_LONG));
    });
    const chat = open(aiSdkTransport({ api }));
    const turn = chat.agent.sendMessage('Refund');
    await chat.reaches('completed', 'approval_requested');
    chat.agent.approveToolCall('c1');
    await turn;
    expect([allows, chat.errors().length]).toEqual([1, 1]);
  });
});

describe('behind a route that masks its errors', () => {
  test('a file is left out only once the request fails twice with it and succeeds without', async () => {
    const { agent, model, errors, answer, notices } = await start('a masked route');
    model.fails = (body) => body.includes(PNG) && BLIND;
    await agent.sendMessage('Look', { files: [pngFile()] });
    expect([errors().length, notices()]).toEqual([1, ['sent']]);
    await agent.sendMessage('Hello?');
    expect([errors().length, answer(), notices()]).toEqual([1, 'Done.', ['refused']]);
  });

  test('a history that is too long is no dead end, and costs no file', async () => {
    const { agent, model, answer, notices, omissions } = await start('a masked route', ['read', 'read']);
    model.fails = (body) => body.length > WINDOW && TOO_LONG;
    await agent.sendMessage('Read both', { files: [pngFile()] });
    await agent.sendMessage('Hello?');
    expect([answer(), notices(), omissions()]).toEqual(['Done.', ['sent'], ['shortened']]);
  });
});

describe.each([6, 7] as const)("our route on ai %i, with a provider's own package", (major) => {
  const anthropic = (type, message) => ({ type: 'error', error: { type, message } });
  const openAi = (code, message) => ({
    error: { type: 'invalid_request_error', param: 'input', code, message },
  });
  const google = (code, status, message) => ({ error: { code, status, message } });
  const OVER_WINDOW = 'Your input exceeds the context window of this model. org-secret';
  let server;
  beforeAll(async () => void (server = await loadServer(major === 6 ? 'ai' : 'ai7')), 60_000);

  const route = async (provider, handler) =>
    serve(
      server.createChatHandler({
        authorize: () => true,
        model: provider.connect(major, await serve(handler)).model,
        providerOptions: provider.providerOptions,
        maxRetries: 0,
        onError() {},
      }),
    );

  test.each([
    [
      ANTHROPIC,
      400,
      anthropic('invalid_request_error', 'prompt is too long: org-secret'),
      'context',
      'too long',
    ],
    [ANTHROPIC, 413, anthropic('request_too_large', 'org-secret'), 'size', 'too large'],
    [ANTHROPIC, 529, anthropic('overloaded_error', 'Overloaded org-secret'), null, 'busy'],
    [ANTHROPIC, 200, anthropic('overloaded_error', 'Overloaded org-secret'), null, 'busy'],
    [OPENAI, 400, openAi('context_length_exceeded', OVER_WINDOW), 'context', 'too long'],
    [
      OPENAI,
      200,
      { type: 'error', sequence_number: 0, ...openAi('context_length_exceeded', OVER_WINDOW) },
      'context',
      'too long',
    ],
    [
      OPENAI,
      401,
      openAi('invalid_api_key', 'Incorrect API key provided: org-secret'),
      null,
      'could not answer',
    ],
    [
      GOOGLE,
      400,
      google(400, 'INVALID_ARGUMENT', 'Unable to process input image. org-secret'),
      'picture',
      'a picture',
    ],
    [GOOGLE, 429, google(429, 'RESOURCE_EXHAUSTED', 'org-secret'), null, 'busy'],
  ])('passes on the kind of error %#, and not its words', async (provider, status, body, refusal, words) => {
    const api = await route(provider, () =>
      status === 200 ? streamOf([sse(body)]) : Response.json(body, { status }),
    );
    const messages = [{ id: 'u', role: 'user', parts: [{ type: 'text', text: 'Hi' }] }];
    const text = await (await fetch(api, { method: 'POST', body: JSON.stringify({ messages }) })).text();
    expect(text).toContain(`"refusal":${JSON.stringify(refusal)}`);
    expect(text).toContain(words);
    expect(text).not.toContain('org-secret');
  });

  test('reasoning that Anthropic has bound to the longer history is left out too', async () => {
    const wire = ANTHROPIC.wire();
    const prefixes = new Map<string, string>();
    const steps = [
      ...['a', 'b'].map((id) => ({ calls: [[id, 'read', {}]] })),
      { text: 'One.' },
      { text: 'Two.' },
    ];
    const refusals: string[] = [];
    const api = await route(ANTHROPIC, async (request) => {
      const body = await request.json();
      const isUnbound = body.messages.some(({ content }, index) =>
        content.some(
          ({ signature }) =>
            signature && prefixes.get(signature) !== JSON.stringify(body.messages.slice(0, index)),
        ),
      );
      const fault =
        JSON.stringify(body).length > WINDOW
          ? 'prompt is too long: 140000 tokens > 128000 maximum'
          : isUnbound && 'messages.3.content.0: Invalid `signature` in `thinking` block.';
      if (fault)
        return (
          refusals.push(fault), Response.json(anthropic('invalid_request_error', fault), { status: 400 })
        );
      const n = prefixes.size + 1;
      prefixes.set(`sig-${n}`, JSON.stringify(body.messages));
      return streamOf([sse(...wire.answer(steps[n - 1] as never, n))]);
    });
    const chat = open(aiSdkTransport({ api }));
    await chat.agent.sendMessage('Read both');
    const next = chat.reopen();
    await next.agent.sendMessage('More');
    expect([next.errors(), next.answer(), next.omissions(), refusals.length]).toEqual([
      [],
      'Two.',
      ['shortened'],
      2,
    ]);
  });
});

test('a save in which an earlier release had dropped files opens, and sends them again', async () => {
  const files = [{ mediaType: 'image/png', name: 'a.png', url: `data:image/png;base64,${PNG}` }];
  const step = { id: 's', parts: [{ type: 'text', content: 'Hi' }], echo: { filesLeftOut: ['u1'] } };
  const messages = [
    { role: 'user', id: 'u1', content: 'One', files },
    { role: 'user', id: 'u2', content: 'Two', files },
    { role: 'error', id: 'e', content: 'The server answered HTTP 429.' },
    { role: 'user', id: 'u3', content: 'Three' },
    { role: 'assistant', id: 'r', steps: [step] },
  ];
  const { agent, model, notices } = await start('chat completions');
  agent.importConversation({ version: 2, threadId: 't', messages });
  await agent.sendMessage('Four');
  expect([notices(), timesIn(model.read[0], PNG)]).toEqual([['sent', 'sent'], 2]);
});
