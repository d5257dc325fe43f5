import OpenAI from 'openai';
import { messagesFromOpenAi } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { serve } from '../../support/loopback';
import { chunk, completion, openAiServer } from '../../support/openai-server';
import { callsOf, outline, PNG, PNG_URL } from './outline';

const connect = async (handler) =>
  new OpenAI({ baseURL: await serve(handler), apiKey: 'dummy', maxRetries: 0 });
const tool = (name, run) => ({
  type: 'function',
  function: { name, description: name, parameters: { type: 'object' }, parse: JSON.parse, function: run },
});
const tools = [
  tool('weather', ({ city }) => ({ city, degrees: 4 })),
  tool('deploy', () => ({ error: 'Locked' })),
];

/** The history that the package's own loop keeps. */
async function run(content, ...replies) {
  const client = await connect(openAiServer(replies).handler);
  const messages = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content },
  ];
  const runner = client.chat.completions.runTools({ model: 'm', stream: true, tools, messages });
  await runner.done();
  return JSON.parse(JSON.stringify(runner.messages));
}

test('a run with parallel calls, a failure and reasoning is one answer', async () => {
  const calls = [
    ['a', 'weather', { city: 'Oslo' }],
    ['b', 'deploy', {}],
  ];
  const thinking = [
    chunk({ role: 'assistant', reasoning_content: 'Cold.' }),
    ...completion({ text: 'Done.' }),
  ];
  const history = await run('Go', completion({ text: 'Looking.', calls }), thinking);
  const messages = messagesFromOpenAi(history);
  expect(outline(messages)).toEqual([
    ['user', 'Go'],
    ['assistant', 'Looking.', ['weather completed', 'deploy error'], 'thought: Cold.', 'Done.'],
  ]);
  expect(callsOf(messages)).toMatchObject([
    { id: 'a', arguments: { city: 'Oslo' }, result: { city: 'Oslo', degrees: 4 } },
    { id: 'b', error: 'Locked' },
  ]);
  expect(callsOf(messagesFromOpenAi(history.slice(0, -2)))[1]).toMatchObject({
    status: 'stopped',
    startedAt: 0,
  });
});

test("a person's files and a refusal are kept", async () => {
  const files = [
    { type: 'image_url', image_url: { url: PNG_URL } },
    { type: 'image_url', image_url: { url: '/cat.png' } },
    { type: 'input_audio', input_audio: { data: 'AAAA', format: 'mp3' } },
    { type: 'file', file: { filename: 'a.pdf', file_data: 'AAAA' } },
  ];
  const refusal = [chunk({ role: 'assistant', refusal: 'I cannot.' }), chunk({}, 'stop'), '[DONE]'];
  expect(outline(messagesFromOpenAi(await run(files, refusal)))).toEqual([
    [
      'user',
      `image/png - ${PNG_URL}`,
      'image/png - /cat.png',
      'audio/mpeg - data:audio/mpeg;base64,AAAA',
      'application/pdf a.pdf data:application/pdf;base64,AAAA',
    ],
    ['assistant', 'I cannot.'],
  ]);
});

test('arguments and results are shown as they were written', () => {
  const call = (id, text) => ({ id, type: 'function', function: { name: 'find', arguments: text } });
  const history = [
    {
      role: 'assistant',
      tool_calls: [
        call('a', '{"id":9007199254740993}'),
        call('b', '{"id":'),
        { id: 'c', type: 'custom', custom: { name: 'sql', input: 'SELECT 1' } },
      ],
    },
    { role: 'tool', tool_call_id: 'c', content: '[not JSON' },
    {
      role: 'tool',
      tool_call_id: 'a',
      content: [{ type: 'text', text: '{"id":9007199254740993,"error":"x"}' }],
    },
  ];
  expect(callsOf(messagesFromOpenAi(history))).toMatchObject([
    { status: 'completed', arguments: { id: '9007199254740993' }, result: { id: '9007199254740993' } },
    { status: 'stopped', input: '{"id":', inputErrors: [{ code: 'argumentsNotJson' }] },
    { name: 'sql', arguments: { input: 'SELECT 1' }, result: '[not JSON' },
  ]);
});

test("the items of Responses give the same messages, with OpenAI's own tools", async () => {
  const mcp = { name: 'close_issue', arguments: '{"id":7}', server_label: 'tracker' };
  const cited = { type: 'url_citation', url: 'https://example.com/tides', title: 'Tides' };
  const outputs = [
    [
      { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: 'Search first.' }] },
      {
        type: 'web_search_call',
        id: 'ws_1',
        status: 'completed',
        action: { type: 'search', query: 'tides' },
      },
      { type: 'code_interpreter_call', id: 'ci_1', status: 'failed', code: '1/0', outputs: null },
      { type: 'file_search_call', id: 'fs_1', status: 'incomplete', queries: ['tides'] },
      { type: 'function_call', id: 'fc_1', call_id: 'a', name: 'weather', arguments: '{"city":"Oslo"}' },
      { type: 'mcp_approval_request', id: 'r_1', ...mcp },
      { type: 'mcp_approval_request', id: 'r_2', ...mcp },
    ],
    [
      { type: 'mcp_call', id: 'm_1', approval_request_id: 'r_1', output: 'Closed', error: null, ...mcp },
      { type: 'image_generation_call', id: 'ig_1', status: 'completed', result: PNG },
      {
        type: 'message',
        id: 'msg_1',
        role: 'assistant',
        content: [{ type: 'output_text', text: 'Done.', annotations: [cited] }],
      },
    ],
  ];
  const client = await connect(() => Response.json({ object: 'response', output: outputs.shift() }));
  const input = [
    {
      role: 'user',
      content: [
        { type: 'input_text', text: 'Go' },
        { type: 'input_image', image_url: PNG_URL },
      ],
    },
  ];
  input.push(
    ...(await client.responses.create({ model: 'm', input })).output,
    { type: 'function_call_output', call_id: 'a', output: '{"degrees":4}' },
    { type: 'mcp_approval_response', approval_request_id: 'r_1', approve: true },
    { type: 'mcp_approval_response', approval_request_id: 'r_2', approve: false, reason: 'Not yet' },
  );
  input.push(...(await client.responses.create({ model: 'm', input })).output);

  const messages = messagesFromOpenAi(input);
  expect(outline(messages)).toEqual([
    ['user', 'Go', `image/png - ${PNG_URL}`],
    [
      'assistant',
      'thought: Search first.',
      [
        'web_search completed',
        'code_interpreter error',
        'file_search stopped',
        'weather completed',
        'close_issue completed',
        'close_issue denied',
        'image_generation completed',
      ],
      `image/png - ${PNG_URL}`,
      'Done.',
      'source: Tides https://example.com/tides',
    ],
  ]);
  expect(callsOf(messages)[0].result).toEqual({ status: 'completed' });
  expect(callsOf(messages).slice(3, 6)).toMatchObject([
    { result: { degrees: 4 } },
    { result: 'Closed' },
    { denialReason: 'Not yet' },
  ]);
});
