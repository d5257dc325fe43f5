import OpenAI from 'openai';
import type { Transport } from 'toolcards/core';
import { openAiTransport } from 'toolcards/transports';
import { describe, expect, test } from 'vitest';
import { serve } from '../../support/loopback';
import { chunk, completion, openAiServer } from '../../support/openai-server';
import {
  NOTED,
  PNG,
  PNG_NOTE,
  PNG_URL,
  pngFile,
  pngOfSize,
  screenshotTool,
  SHOWN,
} from '../../support/pictures';
import { StrictProvider } from '../../support/strict-provider';
import { startChat } from '../chat';
import { ANSWER, converse } from './chat';

const shoot = (id = 'a') => completion({ calls: [[id, 'screenshot', {}]] });
const IMAGE = { type: 'image_url', image_url: { url: PNG_URL } } satisfies OpenAI.ChatCompletionContentPart;
const STOP = chunk({}, 'stop');

/** `model.refuses` gives the status with which a body is refused, if it is. */
async function start(
  replies: unknown[][],
  { tool = screenshotTool(), options = {}, wrap = (own: Transport) => own } = {},
) {
  const server = openAiServer([...replies, ANSWER, ANSWER, ANSWER]);
  const model = { refusals: 0, refuses: (_body: string): number | false => false };
  const baseUrl = await serve(async (request) => {
    const status = model.refuses(await request.clone().text());
    if (!status) return server.handler(request);
    model.refusals++;
    return Response.json({ error: { message: 'This model takes no images' } }, { status });
  });
  function open() {
    const chat = startChat(wrap(openAiTransport({ baseUrl, model: 'm', ...options })));
    chat.agent.updateOptions({ tools: [tool] });
    return chat;
  }
  const chat = open();
  return {
    ...chat,
    ...server,
    model,
    last: () => server.bodies.at(-1)!.messages,
    pictureCount: () => JSON.stringify(server.bodies.at(-1)).split('"type":"image_url"').length - 1,
    reopen() {
      const copy = open();
      copy.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
      return copy;
    },
    faults() {
      const provider = new StrictProvider();
      return server.prompts().flatMap((prompt) => provider.check(prompt));
    },
  };
}

const blind = (status: number) => (body: string) => body.includes('image_url') && status;

describe("a tool's picture", () => {
  test('follows all the results of its step, and is the same after a reload', async () => {
    const chat = await start([
      completion({
        calls: [
          ['a', 'screenshot', {}],
          ['b', 'screenshot', {}],
        ],
      }),
    ]);
    await chat.agent.sendMessage('Look');
    const caption = (id: string) => ({ type: 'text', text: expect.stringContaining(`tool call ${id}.`) });
    const first = chat.last();
    expect(first.slice(2)).toEqual([
      { role: 'tool', tool_call_id: 'a', content: SHOWN },
      { role: 'tool', tool_call_id: 'b', content: SHOWN },
      { role: 'assistant', content: '(I will look at the pictures.)' },
      { role: 'user', content: [caption('a'), IMAGE, caption('b'), IMAGE] },
    ]);
    await chat.reopen().agent.sendMessage('More');
    expect([chat.last().slice(0, 6), chat.faults()]).toEqual([first, []]);
  });

  test('goes under the type that its bytes have', async () => {
    const chat = await start([shoot()], { tool: screenshotTool(`data:image/jpeg;base64,${PNG}`) });
    await chat.agent.sendMessage('Look');
    expect(chat.last().at(-1)?.content?.[1]).toEqual(IMAGE);
  });

  const redact =
    (own: Transport): Transport =>
    (request) =>
      own({
        ...request,
        messages: request.messages.map((message) =>
          message.role === 'user'
            ? message
            : {
                ...message,
                toolCalls: message.toolCalls.map((call) => ({
                  ...call,
                  status: 'completed',
                  output: 'Left out',
                })),
              },
        ),
      });
  test.each([
    ['with `toolPictures: false`', { options: { toolPictures: false } }],
    ['under a sensitive key', { tool: screenshotTool(undefined, { sensitive: ['Shot'] }) }],
    [
      'as a sensitive field',
      { tool: screenshotTool([{ name: 'qr', value: PNG_URL }], { sensitive: ['qr'] }) },
    ],
    [
      'when `toModelOutput` drops it',
      { tool: screenshotTool(undefined, { toModelOutput: () => 'Left out' }) },
    ],
    ['when a wrapper has redacted the result', { wrap: redact }],
    [
      'when it is an SVG',
      { tool: screenshotTool(`data:image/svg+xml;base64,${btoa('<svg width="1"></svg>')}`) },
    ],
    [
      'when its bytes are no picture',
      { tool: screenshotTool(`data:image/png;base64,${btoa('Not a picture at all')}`) },
    ],
    ['when it is too large', { tool: screenshotTool(pngOfSize(3_932_161)) }],
  ])('is not sent %s', async (_name, settings) => {
    const chat = await start([shoot()], settings);
    await chat.agent.sendMessage('Look');
    expect(chat.last().at(-1)).toMatchObject({ role: 'tool', content: expect.stringContaining('Left out') });
    expect(JSON.stringify(chat.last())).not.toContain('base64');
  });

  test.each([
    ['number', Array(30).fill(PNG_URL), 30],
    ['size', Array(4).fill(pngOfSize(3_000_000)), 4],
  ])(
    'past the limit on their %s, earlier ones are notes and the newest arrive',
    async (_name, result, count) => {
      const chat = await start([shoot('a'), shoot('b')], { tool: screenshotTool(result) });
      await chat.agent.sendMessage('Look');
      expect(chat.pictureCount()).toBe(count);
      expect([chat.last()[2]?.content, chat.last().at(-3)?.content]).toEqual([
        expect.not.stringContaining('attached'),
        expect.not.stringContaining('Left out'),
      ]);
      expect(chat.agent.getMessages()[1]?.parts).toContainEqual({ type: 'omission', cause: 'no_room' });
    },
  );

  test.each([400, 404, 413, 500, 502])(
    'that gets HTTP %i becomes a note for good, with no error',
    async (status) => {
      const chat = await start([shoot()]);
      chat.model.refuses = blind(status);
      await chat.agent.sendMessage('Look');
      const next = chat.reopen();
      await next.agent.sendMessage('More');
      expect([next.errors(), next.answer(), chat.model.refusals, chat.faults()]).toEqual([
        [],
        'Done.',
        1,
        [],
      ]);
      expect(chat.last()[2]?.content).toBe(NOTED);
    },
  );

  test('that is refused leaves the others their place', async () => {
    const results = [PNG_URL, pngOfSize(3000), PNG_URL];
    const chat = await start([shoot('a'), shoot('b'), shoot('c')], {
      tool: screenshotTool(undefined, { execute: () => results.shift() }),
    });
    chat.model.refuses = (body) => body.includes(pngOfSize(3000)) && 400;
    await chat.agent.sendMessage('Look');
    expect([chat.errors(), chat.pictureCount(), chat.model.refusals, chat.faults()]).toEqual([[], 2, 1, []]);
  });

  test('that an earlier model has read fails no message on a model that sees none', async () => {
    const chat = await start([shoot()], { tool: screenshotTool(PNG_URL) });
    await chat.agent.sendMessage('Look');
    chat.model.refuses = blind(400);
    for (const text of ['One', 'Two']) await chat.agent.sendMessage(text);
    expect([chat.errors().length, chat.model.refusals, chat.last()[2]?.content]).toEqual([0, 1, PNG_NOTE]);
  });
});

describe("the person's files", () => {
  const file = (bytes: BlobPart, name: string, type = '') => new File([bytes], name, { type });

  test('go as the parts that the protocol has for them, also after a reload', async () => {
    const chat = await start([]);
    const files = [
      pngFile(),
      file('%PDF-1.4', 'a.pdf', 'application/pdf'),
      file('RIFF', 'a.wav', 'audio/wav'),
      file('a,b', 'a.csv', 'text/csv'),
      file(Uint8Array.of(80, 75, 0, 255), 'a.zip', 'application/zip'),
    ];
    await chat.agent.sendMessage('Read these', { files });
    await chat.reopen().agent.sendMessage('', { files: [pngFile()] });
    expect(chat.last()[0]?.content).toEqual([
      IMAGE,
      {
        type: 'file',
        file: { filename: 'a.pdf', file_data: `data:application/pdf;base64,${btoa('%PDF-1.4')}` },
      },
      { type: 'input_audio', input_audio: { data: btoa('RIFF'), format: 'wav' } },
      { type: 'text', text: '<file name="a.csv" type="text/csv">\na,b\n</file>' },
      { type: 'text', text: '(The file "a.zip" is not included: a file of its type cannot be sent to you.)' },
      { type: 'text', text: 'Read these' },
    ] satisfies OpenAI.ChatCompletionContentPart[]);
    expect([chat.last()[2]?.content, chat.faults()]).toEqual([[IMAGE], []]);
  });

  test('text files alone keep the message a string', async () => {
    const chat = await start([]);
    await chat.agent.sendMessage('Read', { files: [file('Grüße', 'a.md')] });
    expect(chat.last()[0]?.content).toBe('<file name="a.md" type="text/markdown">\nGrüße\n</file>\n\nRead');
  });

  test('one that an earlier model has read fails no message on a model that sees none', async () => {
    const chat = await start([]);
    await chat.agent.sendMessage('See', { files: [pngFile()] });
    chat.model.refuses = blind(400);
    for (const text of ['One', 'Two']) await chat.agent.sendMessage(text);
    expect([chat.errors().length, chat.model.refusals]).toEqual([0, 1]);
    expect(chat.last()[0]?.content).toMatch(/^See\n\n\(The file "shot.png" is not included/);
  });

  test("one that is refused shows the server's cause, and does not fail the next message", async () => {
    const chat = await start([]);
    chat.model.refuses = blind(400);
    await chat.agent.sendMessage('See', { files: [pngFile()] });
    expect(chat.errors()).toEqual(['The server answered HTTP 400: This model takes no images']);
    await chat.agent.sendMessage('Never mind');
    await chat.agent.sendMessage('More');
    expect([chat.errors().length, chat.model.refusals, chat.faults()]).toEqual([1, 1, []]);
  });
});

describe('what a model sends beside its text', () => {
  const partsOf = ({ agent }) => agent.getMessages()[1].parts;
  const detail = (text: string) => [{ type: 'reasoning.text', index: 0, text }];

  test.each([
    ['reasoning_content', (text) => ({ reasoning_content: text }), { reasoning_content: 'Let me see.' }],
    ['reasoning', (text) => ({ reasoning: text }), { reasoning: 'Let me see.' }],
    [
      'two fields',
      (text) => ({ reasoning: text, reasoning_content: text }),
      { reasoning: 'Let me see.', reasoning_content: 'Let me see.' },
    ],
    [
      'reasoning and its details',
      (text) => ({ reasoning: text, reasoning_details: detail(text) }),
      { reasoning_details: detail('Let me see.') },
    ],
    [
      'details alone',
      (text) => ({ reasoning_details: detail(text) }),
      { reasoning_details: detail('Let me see.') },
    ],
    [
      'thinking parts',
      (text) => ({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] }),
      {},
    ],
  ])('reasoning in %s shows once, and only its echo goes back', async (_name, delta, echo) => {
    const chat = await converse([
      chunk(delta('Let me ')),
      chunk(delta('see.')),
      chunk({ content: 'Hi.' }),
      STOP,
    ]);
    expect(partsOf(chat)).toMatchObject([
      { type: 'reasoning', content: 'Let me see.' },
      { type: 'text', content: 'Hi.' },
    ]);
    await chat.agent.sendMessage('More');
    expect(chat.bodies[1]?.messages[1]).toEqual({ role: 'assistant', content: 'Hi.', ...echo });
  });

  test('a picture alone is an answer, and goes back as a note', async () => {
    const chat = await converse([chunk({ images: [IMAGE] }), chunk({ images: [IMAGE] }), STOP]);
    await chat.agent.sendMessage('More');
    expect([chat.errors(), partsOf(chat)]).toEqual([
      [],
      [{ type: 'file', mediaType: 'image/png', url: PNG_URL }],
    ]);
    expect(chat.heard()[1]).toBe('assistant: (The file "image/png" is not included: the user has it.)');
  });

  test('the citations that `openai` reads are its sources, each page once', async () => {
    const cite = (url: string, title: string) => ({
      type: 'url_citation',
      url_citation: { url, title, start_index: 0, end_index: 2 },
    });
    const annotations = [cite('https://example.com/a', 'A'), cite('https://example.com/b', 'B')];
    const events = [
      chunk({ role: 'assistant', content: 'Hi.', annotations: annotations.slice(0, 1) }),
      chunk({ annotations }),
      STOP,
    ];
    const client = new OpenAI({ apiKey: 'dummy', baseURL: await serve(openAiServer([events]).handler) });
    const { message } = (
      await client.chat.completions
        .stream({ model: 'm', messages: [{ role: 'user', content: 'Go' }] })
        .finalChatCompletion()
    ).choices[0]!;
    const sources = partsOf(await converse(events)).flatMap(({ source }) => source ?? []);
    expect(sources).toHaveLength(2);
    expect(sources).toEqual(
      message.annotations?.map(({ url_citation: { url, title } }) => ({ title, sourceUrl: url })),
    );
  });

  test('fields of the wrong shape are passed over', async () => {
    const junk = {
      reasoning: 7,
      images: [null, { image_url: 7 }],
      annotations: [{ url_citation: { url: {} } }, 'a'],
    };
    const chat = await converse([chunk({ ...junk, content: 'Hi.' }), STOP]);
    expect(partsOf(chat)).toEqual([{ type: 'text', content: 'Hi.' }]);
  });
});
