import { openAiTransport } from 'toolcards/transports';
import { describe, expect, test } from 'vitest';
import { serve } from '../../support/loopback';
import { chunk, completion } from '../../support/openai-server';
import { startChat } from '../chat';
import { converse, END, fragment, OSLO, ROME } from './chat';

const W = 'get_weather';
const MADE_UP = expect.stringMatching(/^call_[\da-f]{32}$/);
const [HEAD, OSLO_TAIL, ROME_TAIL] = ['{"city":', '"Oslo"}', '"Rome"}'];
const A = { index: 0, id: 'a' };
const B = { index: 1, id: 'b' };

test.each<[string, unknown[], unknown[]?]>([
  [
    'no index: by id, or else the last call',
    [
      fragment({ id: 'a' }, W, HEAD),
      fragment({ id: 'b' }, W, HEAD),
      fragment({ id: 'a' }, null, OSLO_TAIL),
      fragment({}, null, ROME_TAIL),
    ],
  ],
  [
    'no index and an empty id',
    [fragment({ id: '' }, W, HEAD), fragment({ id: '' }, W, OSLO_TAIL), fragment({ id: '' }, W, ROME)],
    [MADE_UP, MADE_UP],
  ],
  [
    'an index and no id',
    [
      fragment({ index: 0 }, W, HEAD),
      fragment({ index: 1 }, W, ROME),
      fragment({ index: 0 }, null, OSLO_TAIL),
    ],
    [MADE_UP, MADE_UP],
  ],
  [
    'index 0 on every call',
    [fragment(A, W, OSLO), fragment({ index: 0, id: 'b' }, W, HEAD), fragment({ index: 0 }, null, ROME_TAIL)],
  ],
  [
    'index 0 and no id',
    [fragment({ index: 0 }, W, OSLO), fragment({ index: 0 }, W, ROME)],
    [MADE_UP, MADE_UP],
  ],
  [
    'an empty id and a null name in later fragments',
    [
      fragment(A, W),
      fragment({ index: 0, id: '' }, null, OSLO),
      fragment(B, W, null),
      fragment({ index: 1, id: null }, '', ROME),
    ],
  ],
  [
    'the id and the name in every fragment',
    [fragment(A, W, HEAD), fragment(B, W, ROME), fragment(A, W, OSLO_TAIL), fragment(A, W, '')],
  ],
  [
    'a name that comes late',
    [fragment(A, null, HEAD), fragment({ index: 0 }, W, OSLO_TAIL), fragment(B, W, ROME)],
  ],
  ['one id for two calls', [fragment(A, W, OSLO), fragment({ index: 1, id: 'a' }, W, ROME)], ['a', MADE_UP]],
  ['numbers as ids', [fragment({ id: 0 }, W, OSLO), fragment({ id: 1 }, W, ROME)], ['0', '1']],
  ['arguments as an object', [fragment(A, W, { city: 'Oslo' }), fragment(B, W, {}), fragment(B, null, ROME)]],
  [
    '{} before the arguments, and the id and the name in every fragment',
    [
      fragment(A, W, '{}'),
      fragment(A, W, OSLO),
      fragment(B, W, {}),
      fragment(B, W, ''),
      fragment(B, W, ROME),
    ],
  ],
  [
    '"stop" on every chunk',
    [fragment(A, W, HEAD, 'stop'), fragment(A, null, OSLO_TAIL, 'stop'), fragment(B, W, ROME, 'stop')],
  ],
])('two calls with %s', async (_, fragments, ids = ['a', 'b']) => {
  // "stop" after calls is a quirk as well.
  const chat = await converse([...fragments, chunk({}, 'stop'), '[DONE]']);
  expect([chat.errors(), chat.ran, chat.answer()]).toEqual([[], [`${W} Oslo`, `${W} Rome`], 'Done.']);
  expect(chat.bodies[1]?.messages[1]).toEqual({
    role: 'assistant',
    content: null,
    tool_calls: [OSLO, ROME].map((text, at) => ({
      id: ids[at],
      type: 'function',
      function: { name: W, arguments: text },
    })),
  });
});

test.each([{}, A])('another name after whole arguments is another call, with %j on both', async (fields) => {
  const chat = await converse([fragment(fields, W, OSLO), fragment(fields, 'save', ''), ...END]);
  expect(chat.calls()).toMatchObject([{ status: 'completed' }, { name: 'save', error: 'The disk is full' }]);
});

test('{} inside the arguments, or as all of them, stays', async () => {
  const pieces = ['{"city":"}', '{}', '"}'].map((piece) => fragment(A, W, piece));
  const chat = await converse([...pieces, fragment(B, 'save', '{}'), ...END]);
  expect(chat.calls()).toMatchObject([{ arguments: { city: '}{}' } }, { error: 'The disk is full' }]);
});

test('an id that recurs gets a card of its own, and goes back as it came', async () => {
  const step = (input: string) => completion({ calls: [['call_0', W, input]] });
  const chat = await converse(step(OSLO), step(ROME));
  expect(new Set(chat.calls().map(({ id }) => id)).size).toBe(2);
  expect(chat.heard().slice(1)).toEqual([
    `call call_0: ${W} ${OSLO}`,
    'result call_0: {"city":"Oslo","celsius":4}',
    `call call_0: ${W} ${ROME}`,
    'result call_0: {"city":"Rome","celsius":4}',
  ]);
});

test.each(['{"city": Oslo', OSLO + OSLO, '[1]', [1], 7])(
  'the malformed arguments %j fail their card and go back as {}',
  async (input) => {
    const chat = await converse([fragment(A, W, input), ...END]);
    expect([chat.statuses(), chat.ran, chat.answer()]).toEqual([['error'], [], 'Done.']);
    expect(chat.heard().slice(1)).toEqual([`call a: ${W} {}`, expect.stringMatching(/^result a: .*JSON/)]);
  },
);

describe('what the server wants back', () => {
  const signed = { extra_content: { google: { thought_signature: 'c2ln' } } };
  const other = { extra_content: { vertex: { thought_signature: 'b3RoZXI' } } };
  const call = fragment(A, W, OSLO);
  const detail = (fields: object) => chunk({ reasoning: 'Hm', reasoning_details: [fields] });
  const thought = { type: 'reasoning.text', index: 0, format: 'anthropic-claude-v1' };
  const sealed = { type: 'reasoning.encrypted', index: 0, data: 'ZW5j' };

  test.each([
    ['a signature on a call', [fragment({ ...A, ...other }, W, OSLO)], { calls: [other] }],
    ['a signature in its own delta', [call, chunk({ tool_calls: [signed] })], { calls: [signed] }],
    ['a signature before its call', [fragment({ index: 0, ...signed }), call], { calls: [signed] }],
    ['a signature under its own index', [call, fragment({ index: 1, ...signed })], { calls: [signed] }],
    [
      'extra content in pieces',
      [fragment({ ...A, extra_content: { google: { a: 1 } } }, W, OSLO), fragment(signed), fragment(other)],
      { calls: [{ extra_content: { google: { a: 1, thought_signature: 'c2ln' }, ...other.extra_content } }] },
    ],
    ['a signature on the message', [call, chunk(signed)], { message: signed }],
    [
      'reasoning_content',
      [
        chunk({ reasoning_content: 'Let me ' }),
        chunk({ reasoning_content: 'look.' }),
        call,
        chunk({ reasoning_content: null }),
      ],
      { message: { reasoning_content: 'Let me look.' } },
    ],
    [
      "vLLM's reasoning",
      [chunk({ reasoning: 'Let me ' }), chunk({ reasoning: 'look.' }), call],
      { message: { reasoning: 'Let me look.', reasoning_content: undefined } },
    ],
    [
      'empty reasoning_content',
      [chunk({ reasoning_content: '' }), call],
      { message: { reasoning_content: '' } },
    ],
    [
      'reasoning_details',
      [
        detail({ ...thought, text: 'Let me ', signature: '' }),
        detail({ ...thought, text: 'look.' }),
        detail({ ...thought, signature: 'c2ln', format: null }),
        detail({ ...thought, text: 'Then.' }),
        call,
        detail(sealed),
        detail(sealed),
      ],
      {
        message: {
          reasoning: undefined,
          reasoning_details: [
            { ...thought, text: 'Let me look.', signature: 'c2ln' },
            { ...thought, text: 'Then.' },
            sealed,
            sealed,
          ],
        },
      },
    ],
  ])('%s is echoed, also after export and import', async (_, events, wantsBack) => {
    const chat = await converse({ events: [...events, ...END], wantsBack });
    expect([chat.errors(), chat.statuses(), chat.answer()]).toEqual([[], ['completed'], 'Done.']);

    const reopened = startChat(chat.transport);
    reopened.agent.importConversation(JSON.parse(JSON.stringify(chat.agent.exportConversation())));
    await reopened.agent.sendMessage('More');
    expect([reopened.errors(), chat.bodies.length]).toEqual([[], 3]);
    expect(chat.bodies[2]?.messages[1]).toEqual(chat.bodies[1]?.messages[1]);
  });

  test('a call in a cut stream keeps its reasoning and signature', async () => {
    const message = { reasoning_content: 'Hm.' };
    const events = [chunk(message), fragment({ ...A, ...signed }, W, HEAD)];
    const chat = await converse({ events, wantsBack: { message, calls: [signed] } });
    await chat.agent.sendMessage('Again');
    expect([chat.statuses(), chat.answer()]).toEqual([['stopped'], 'Done.']);
  });

  test('reasoning with nothing after it leaves no message to send', async () => {
    const chat = await converse([chunk({ reasoning_content: 'Hm.' }, 'length')]);
    await chat.agent.sendMessage('Again');
    expect(chat.bodies[1]?.messages[1]).toEqual({
      role: 'assistant',
      content: '(This turn ended before I answered.)',
    });
  });

  test('an edited file cannot put other fields on the wire', async () => {
    const chat = await converse([chunk({ reasoning_content: 'Hm.', content: 'Hi.' }, 'stop')]);
    const saved = JSON.stringify(chat.agent.exportConversation());
    const edit = '"role":"system","reasoning_content":7,"reasoning_details":[1],"extra_content":"x"';
    chat.agent.importConversation(JSON.parse(saved.replace('"reasoning_content":"Hm."', edit)));
    await chat.agent.sendMessage('More');
    expect(chat.bodies[1]?.messages[1]).toEqual({ role: 'assistant', content: 'Hi.' });
  });
});

test('an error body that is an array is unwrapped', async () => {
  const baseUrl = await serve(() =>
    Response.json([{ error: { code: 400, message: 'Bad key' } }], { status: 400 }),
  );
  const chat = startChat(openAiTransport({ baseUrl, model: 'm' }));
  await chat.agent.sendMessage('Go');
  expect(chat.errors()).toEqual(['The server answered HTTP 400: Bad key']);
});
