import fc from 'fast-check';
import OpenAI from 'openai';
import { Agent } from 'toolcards/core';
import { openAiTransport } from 'toolcards/transports';
import { describe, expect, test } from 'vitest';
import { sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';
import { chunk, completion, openAiServer } from '../../support/openai-server';
import { startChat } from '../chat';
import { ANSWER, converse, END, fragment, OSLO } from './chat';

const CALL = fragment({ index: 0, id: 'a' }, 'get_weather', OSLO);

describe('the request', () => {
  test('has the model, the instructions, the tools and extra fields', async () => {
    const { handler, bodies } = openAiServer([ANSWER]);
    const transport = openAiTransport({
      baseUrl: await serve(handler),
      model: 'm',
      body: { temperature: 0 },
    });
    await startChat(transport, 'Be brief.').agent.sendMessage('Hi');
    expect({ ...bodies[0], tools: bodies[0]?.tools?.[0] }).toEqual({
      model: 'm',
      stream: true,
      temperature: 0,
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: 'Hi' },
      ],
      tools: {
        type: 'function',
        function: {
          name: 'get_weather',
          description: 'The weather in a city',
          parameters: expect.objectContaining({ type: 'object', required: ['city'] }),
        },
      },
    });
  });

  test.each([
    ['/v1', '/v1/chat/completions'],
    ['/v1/', '/v1/chat/completions'],
    ['/d/?api-version=1&next=/', '/d/chat/completions?api-version=1&next=/'],
  ])('goes from %s to %s, and leaves out an empty list of tools', async (base, path) => {
    const { handler, bodies } = openAiServer([ANSWER]);
    const urls: string[] = [];
    const url = await serve((request) => (urls.push(request.url), handler(request)));
    await new Agent({ transport: openAiTransport({ baseUrl: url + base, model: 'm' }) }).sendMessage('Hi');
    expect([urls, Object.keys(bodies[0]!)]).toEqual([[url + path], ['model', 'messages', 'stream']]);
  });
});

test('conforming streams read as they do in the openai package', async () => {
  let script: unknown[][] = [];
  const bodies: { messages: unknown[] }[] = [];
  const url = await serve(async (request) => {
    bodies.unshift(await request.json());
    return streamOf([sse(...script.shift()!)]);
  });
  const official = new OpenAI({ baseURL: url, apiKey: 'none', maxRetries: 0 });
  const words = fc.string({ unit: 'grapheme', maxLength: 12 });
  const turns = fc.array(fc.nat(), { minLength: 1, maxLength: 9 });

  await fc.assert(
    fc.asyncProperty(
      words,
      fc.array(words, { minLength: 1, maxLength: 4 }),
      turns,
      async (text, cities, order) => {
        const calls = cities.map(
          (city, at) => [`c${at}`, 'get_weather', { city }] as [string, string, unknown],
        );
        const events = interleave(completion({ text, calls }), order);
        script = [events, events, ANSWER];
        const { choices } = await official.chat.completions
          .stream({ model: 'm', messages: [] })
          .finalChatCompletion();
        const { role, content, tool_calls } = choices[0]!.message;

        const chat = startChat(openAiTransport({ baseUrl: url, model: 'm' }));
        await chat.agent.sendMessage('Go');
        expect(bodies[0]?.messages[1]).toEqual({ role, content, tool_calls });
        expect(chat.ran).toEqual(cities.map((city) => `get_weather ${city}`));
      },
    ),
    { seed: 5, numRuns: 60 },
  );
});

/** Opens all calls first, then lets their arguments take turns in the given order. */
function interleave(events: unknown[], order: number[]) {
  const entryOf = (event: unknown) =>
    (event as OpenAI.ChatCompletionChunk).choices?.[0]?.delta.tool_calls?.[0];
  const isPiece = (event: unknown) => entryOf(event) && !entryOf(event)?.id;
  const queues: unknown[][] = [];
  for (const event of events.filter(isPiece)) (queues[entryOf(event)!.index] ??= []).push(event);
  const mixed = events.filter(isPiece).map((_, at) => {
    const waiting = queues.filter((queue) => queue.length > 0);
    return waiting[order[at % order.length]! % waiting.length]!.shift();
  });
  const rest = events.filter((event) => !isPiece(event));
  return [...rest.slice(0, -3), ...mixed, ...rest.slice(-3)];
}

test.each([
  ['a refusal', [chunk({ content: null, refusal: 'I cannot ' }), chunk({ refusal: 'help.' })]],
  [
    'a list of parts',
    [
      chunk({
        content: [
          { type: 'thinking', text: 'Hm' },
          { type: 'text', text: 'I cannot help.' },
        ],
      }),
    ],
  ],
  [
    'the first of two choices',
    [{ choices: [{ index: 1, delta: { content: 'No.' } }] }, chunk({ content: 'I cannot help.' })],
  ],
  [
    'text among empty fields',
    [{ choices: [] }, { type: 'ping' }, chunk({ content: 'I cannot help.', tool_calls: null }, '')],
  ],
])('%s is shown, and is in the next prompt', async (_, events) => {
  const chat = await converse([...events, chunk({}, 'stop'), '[DONE]']);
  expect([chat.errors(), chat.answer()]).toEqual([[], 'I cannot help.']);
  await chat.agent.sendMessage('Why?');
  expect(chat.heard()[1]).toBe('assistant: I cannot help.');
});

test.each([
  ['search_knowledge_base', 'search_knowledge_base'],
  ['functions.get weather', 'functions_get_weather_nubueg'],
])('the unknown tool %s fails without ever showing as running', async (name, replayed) => {
  const chat = await converse(ANSWER, completion({ calls: [['a', name, { q: 1 }]] }));
  const seen = new Set<string>();
  chat.agent.subscribe(() => chat.statuses().forEach((status) => seen.add(status)));
  await chat.agent.sendMessage('Search');
  seen.delete('pending');
  expect([[...seen], chat.errors()]).toEqual([['error'], []]);
  expect(chat.heard().slice(-2)).toEqual([
    `call a: ${replayed} {"q":1}`,
    expect.stringContaining(`There is no tool named "${name}". This app's tools are: get_weather`),
  ]);
});

describe('the end of a response', () => {
  const unfinished = fragment({ index: 1, id: 'b' }, 'save', '', 'stop');

  test.each([
    ['a token limit', [chunk({}, 'length'), chunk({}, 'stop'), '[DONE]'], 'token limit'],
    ['a content filter', [chunk({}, 'content_filter')], 'content filter'],
    ['an unknown reason', [chunk({}, 'MALFORMED_FUNCTION_CALL')], ': MALFORMED_FUNCTION_CALL'],
    [
      '[DONE] without a reason, before any arguments',
      [fragment({ index: 1, id: 'b' }, 'save', ''), '[DONE]'],
      'closed before',
    ],
    [
      '[DONE] without a reason, inside the arguments',
      [fragment({ index: 1, id: 'b' }, 'save', '{"a'), '[DONE]'],
      'closed before',
    ],
    [
      'reasoning without end',
      Array(3).fill(chunk({ reasoning_content: 'x'.repeat(1_000_000) })),
      '2,000,000',
    ],
    ['a cut where every chunk says "stop"', [unfinished], 'closed before'],
    ['an error event', [{ error: { message: 'Overloaded' } }, ...END], 'reported an error: Overloaded'],
    ['an error after the reason', [END[0], { error: 'Overloaded' }], 'reported an error: Overloaded'],
    ['an error in a list', [[{ error: { message: 'Overloaded' } }]], 'reported an error: Overloaded'],
    ['an error object', [{ object: 'error', message: 'Overloaded' }], 'reported an error: Overloaded'],
    ['an error in the choice', [{ choices: [{ error: { message: 'Overloaded' } }] }], 'error: Overloaded'],
    ['a call without a name', [fragment({ index: 1, id: 'b' }, '', '{}'), ...END], 'without a name'],
    ['501 calls', Array.from({ length: 500 }, (_, at) => fragment({ id: `c${at}` })), 'limit of 500'],
  ])('%s runs nothing, and the next message works', async (_, ending, cause) => {
    const chat = await converse([CALL, ...ending]);
    expect([chat.errors(), chat.statuses()[0]]).toEqual([[expect.stringContaining(cause)], 'stopped']);
    await chat.agent.sendMessage('Again');
    expect([chat.ran, chat.answer()]).toEqual([[], 'Done.']);
  });

  test('a call that was whole before a token limit keeps its arguments in the history', async () => {
    const chat = await converse([CALL, chunk({}, 'length')]);
    await chat.agent.sendMessage('Again');
    expect(chat.heard()[1]).toBe(`call a: get_weather ${OSLO}`);
  });

  test.each([
    ['a reason of its own', [CALL, chunk({}, 'tool_calls')]],
    ['a reason beside whole arguments', [fragment({ id: 'a' }, 'get_weather', OSLO, 'STOP')]],
  ])('%s is enough without [DONE]', async (_, events) => {
    expect((await converse(events)).ran).toEqual(['get_weather Oslo']);
  });

  test('the stream of another protocol is named as such', async () => {
    const chat = await converse([{ type: 'start' }, { type: 'finish' }, '[DONE]']);
    expect(chat.errors()).toEqual([expect.stringContaining('not a chat completions stream')]);
  });
});

describe('the test server', () => {
  const call = { id: 'a', type: 'function', function: { name: 'save', arguments: '{}' } };
  const asks = { role: 'assistant', content: null, tool_calls: [call] };
  const result = { role: 'tool', tool_call_id: 'a', content: 'null' };

  test.each([
    ['An unanswered call', [asks, { role: 'user', content: 'Hi' }, result]],
    ['A result without a call', [asks, result, result]],
    ['Empty tool_calls', [{ role: 'assistant', content: 'Hi', tool_calls: [] }]],
    ['A missing echo', [asks, result]],
  ])('refuses: %s', async (message, messages) => {
    const { handler } = openAiServer([{ events: [], wantsBack: { message: { reasoning_content: 'Hm' } } }]);
    const body = JSON.stringify({ model: 'm', stream: true, messages });
    const response = await fetch(`${await serve(handler)}/chat/completions`, { method: 'POST', body });
    expect([response.status, (await response.json()).error.message]).toEqual([400, message]);
  });
});

test('[DONE] without a reason ends text, and calls whose arguments are whole', async () => {
  expect((await converse([chunk({ content: 'Hi.' }), '[DONE]'])).errors()).toEqual([]);
  const chat = await converse([fragment({ index: 0, id: 'a' }, 'get_weather', '{"city":"Oslo"}'), '[DONE]']);
  expect(chat.ran).toEqual(['get_weather Oslo']);
});
