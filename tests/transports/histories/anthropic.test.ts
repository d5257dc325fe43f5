import Anthropic from '@anthropic-ai/sdk';
import { betaTool } from '@anthropic-ai/sdk/helpers/beta/json-schema';
import { messagesFromAnthropic } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { sse, streamOf } from '../../support/event-stream';
import { serve } from '../../support/loopback';
import { ANTHROPIC } from '../../support/providers/anthropic';
import { PAGE } from '../../support/providers/provider-server';
import { callsOf, outline, PNG, PNG_URL } from './outline';

const picture = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: PNG } };
const tool = (name, run) => betaTool({ name, description: name, inputSchema: { type: 'object' }, run });
const tools = [
  tool('weather', ({ city }) => JSON.stringify({ city, degrees: 4 })),
  tool('screenshot', () => [{ type: 'text', text: 'The page' }, picture]),
  tool('deploy', () => Promise.reject(new Error('Locked'))),
];

async function connect(steps) {
  const { answer } = ANTHROPIC.wire();
  let count = 0;
  const baseURL = await serve(() => {
    const events = answer(steps[count], ++count).map((event) =>
      event.message ? { ...event, message: { ...event.message, content: [] } } : event,
    );
    return streamOf(events.map((event) => `event: ${event.type}\n${sse(event)}`));
  });
  return new Anthropic({ baseURL, apiKey: 'dummy', maxRetries: 0 });
}

/** The history that the package's own loop keeps. */
async function run(content, ...steps) {
  const runner = (await connect(steps)).beta.messages.toolRunner({
    model: 'm',
    max_tokens: 100,
    stream: true,
    tools,
    messages: [{ role: 'user', content }],
  });
  await runner.runUntilDone();
  return JSON.parse(JSON.stringify(runner.params.messages));
}

test('a run with parallel calls, a failure, reasoning and a search is one answer', async () => {
  const calls = [
    ['a', 'weather', { city: 'Oslo' }],
    ['b', 'deploy', {}],
    ['c', 'screenshot', {}],
  ];
  const messages = messagesFromAnthropic(
    await run('Go', { text: 'Looking.', calls }, { search: 'both', text: 'Done.' }),
  );
  expect(outline(messages)).toEqual([
    ['user', 'Go'],
    [
      'assistant',
      'thought: Thought 1',
      'Looking.',
      ['weather completed', 'deploy error', 'screenshot completed'],
      'thought: Thought 2',
      ['web_search completed'],
      'Done.',
    ],
  ]);
  expect(messages[1].content).toBe('Looking.\n\nDone.');
  const [weather, deploy, screenshot, search] = callsOf(messages);
  expect(weather).toMatchObject({
    id: 'a',
    arguments: { city: 'Oslo' },
    result: { city: 'Oslo', degrees: 4 },
  });
  expect(weather).not.toHaveProperty('startedAt');
  expect([deploy.error, screenshot.result]).toEqual(['Error: Locked', ['The page', PNG_URL]]);
  expect(search.sources).toEqual([{ title: PAGE.title, sourceUrl: PAGE.url }]);
  expect(JSON.stringify(messages)).not.toMatch(/sealed|sig-/);
});

test('a search that failed says why', async () => {
  const [search] = callsOf(messagesFromAnthropic(await run('Go', { search: 'failed', text: 'No.' })));
  expect(search).toMatchObject({ status: 'error', error: 'max_uses_exceeded' });
});

test('a call without a result is stopped, and may have run', async () => {
  const client = await connect([{ calls: [['a', 'deploy', {}]] }]);
  const history = [{ role: 'user', content: 'Go' }];
  const answer = await client.messages
    .stream({ model: 'm', max_tokens: 100, messages: history })
    .finalMessage();
  const messages = messagesFromAnthropic([...history, answer]);
  expect([messages[1].id, callsOf(messages)]).toMatchObject(['msg_1', [{ status: 'stopped', startedAt: 0 }]]);
});

test("a person's files are kept, however they were given", async () => {
  const files = [
    picture,
    { type: 'image', source: { type: 'url', url: '/cat.png' } },
    { type: 'document', title: 'Notes', source: { type: 'text', media_type: 'text/plain', data: 'é' } },
    { type: 'document', source: { type: 'file', file_id: 'file_1' } },
  ];
  expect(outline(messagesFromAnthropic(await run(files, { text: 'Seen.' })))[0]).toEqual([
    'user',
    `image/png - ${PNG_URL}`,
    'image/png - /cat.png',
    'text/plain Notes data:text/plain;base64,w6k=',
    'application/pdf file_1 ',
  ]);
});

test('a sentence that citations cut up stays one sentence', () => {
  const content = [
    { type: 'text', text: 'The tide is' },
    { type: 'text', text: ' ', citations: [] },
    { type: 'text', text: 'high', citations: [{ type: 'web_search_result_location', ...PAGE }] },
    { type: 'text', text: ' at noon.', citations: null },
  ];
  expect(outline(messagesFromAnthropic([{ role: 'assistant', content }]))).toEqual([
    ['assistant', 'The tide is high at noon.', `source: ${PAGE.title} ${PAGE.url}`],
  ]);
  expect(content[0].text).toBe('The tide is');
});

test('a result that leaves its call running waits for a later one, also past what the person says', () => {
  const result = (status, content) => ({ type: 'tool_result', tool_use_id: 'a', status, content });
  const history = [
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'build', input: {} }] },
    { role: 'user', content: [result('running', 'Half'), { type: 'text', text: 'Well?' }] },
  ];
  expect(callsOf(messagesFromAnthropic(history))).toMatchObject([
    { status: 'stopped', partialResult: 'Half' },
  ]);
  const ended = messagesFromAnthropic([...history, { role: 'user', content: [result('failed', 'Broke')] }]);
  expect(outline(ended)).toEqual([
    ['assistant', ['build error']],
    ['user', 'Well?'],
  ]);
});
