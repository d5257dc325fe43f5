import { beforeAll, describe, expect, test, vi } from 'vitest';
import { say } from '../support/ai-route';
import { serve } from '../support/loopback';
import {
  assistant,
  HELLO,
  loadServer,
  mockModel,
  ROUTE_SDKS,
  startRoute,
  user,
  type Server,
} from './chat-route';

const MB = 2 ** 20;
const file = (filename: string, mediaType: string, content: string | Buffer = 'abc') => ({
  type: 'file',
  filename,
  mediaType,
  url: `data:${mediaType};base64,${Buffer.from(content).toString('base64')}`,
});
const PICTURE = file('a.png', 'image/png');
const ANSWER = assistant({ type: 'text', text: 'Hi' });

describe.each(ROUTE_SDKS)('%s', (sdk) => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);
  const start = (attachments?: Parameters<Server['createChatHandler']>[0]['attachments']) =>
    startRoute(server, () => say('Hi'), { attachments });

  test('by default a file is refused with the cause, and the chat goes on', async () => {
    const route = await start();
    const { agent, errors, answer } = route.chat();
    await agent.sendMessage('Look', { files: [new File(['abc'], 'a.png')] });
    expect([errors(), route.model.doStreamCalls]).toEqual([
      [expect.stringMatching(/"a.png".*`attachments` option is off/)],
      [],
    ]);
    expect(agent.getMessages()[0]?.parts?.[0]).toMatchObject({ notice: 'refused' });
    await agent.sendMessage('Hello');
    expect(answer()).toBe('Hi');
  });

  test.each([
    [true, [file('a.zip', 'application/zip')], 415, 'has the type application/zip'],
    [{ accept: '.pdf' }, [PICTURE], 415, 'This route takes .pdf'],
    [{ accept: 'image/webp' }, [file('scaled.webp', 'image/jpeg')], 200, 'Hi'],
    [{ accept: 'image/webp' }, [file('a.jpg', 'image/jpeg')], 415, 'This route takes image/webp'],
    [{ maxBytes: 2 }, [PICTURE], 413, 'limit of 2 bytes'],
    [{ maxBytes: 3 }, [PICTURE], 200, 'Hi'],
    [true, Array.from({ length: 21 }, () => PICTURE), 413, 'limit of 20 files'],
    [true, [{ ...PICTURE, url: 'data:image/png;base64,a b=' }], 400, 'not a data URL in base64'],
    [true, [{ ...PICTURE, url: 'data:image/png,abc' }], 400, 'not a data URL in base64'],
  ])('the rules %j give case %# its status', async (attachments, parts, status, words) => {
    const route = await start(attachments);
    expect(await route.post({ messages: [user(...parts)] })).toEqual({
      status,
      text: expect.stringContaining(words),
    });
  });

  test.each([undefined, { accept: '.pdf' }])(
    'under the rules %j, an older file becomes a note',
    async (rules) => {
      const route = await start(rules);
      await route.post({ messages: [user(PICTURE), assistant(PICTURE), HELLO] });
      const note = '(The file "a.png" is not included: this chat does not take it.)';
      expect(route.heard()).toEqual([`user: ${note}`, `assistant: ${note}`, 'user: Hello']);
    },
  );

  test('text goes as text, and an empty file as a note', async () => {
    const route = await start(true);
    await route.post({ messages: [user(file('a.csv', 'text/csv', 'a,b'), file('b.png', 'image/png', ''))] });
    expect(route.heard()).toEqual([
      'user: <file name="a.csv" type="text/csv">\na,b\n</file>',
      'user: (The file "b.png" is not included: it is empty.)',
    ]);
  });

  test('another client’s text is decoded, and its type is that of its bytes', async () => {
    const route = await start({ accept: 'text/*,image/png' });
    const latin = (text: string) => file('a.csv', 'text/csv', Buffer.from(text, 'latin1'));
    await route.post({ messages: [user(latin('Crème brûlée;5 \x80'))] });
    expect(route.heard()[0]).toContain('Crème brûlée;5 €');
    for (const [part, words] of [
      [latin('id;ã;õ;è\n'), 'Save it as UTF-8'],
      [file('a.png', 'image/png', '%PDF-1.7'), 'has the type application/pdf'],
    ] as const)
      expect(await route.post({ messages: [user(part)] })).toEqual({
        status: 415,
        text: expect.stringContaining(words),
      });
  });

  test('the model gets the bytes and the type that were checked', async () => {
    const route = await start(true);
    const part = { ...PICTURE, url: 'data:video/mp4;base64,YWJj', providerReference: { mock: 'file-1' } };
    await route.post({ messages: [user(part)] });
    const prompt = JSON.stringify(route.model.doStreamCalls[0]?.prompt);
    expect(prompt).toMatch(/^(?=.*image\/png)(?=.*YWJj)/);
    expect(prompt).not.toMatch(/video|file-1/);
  });

  test('an address is refused wherever it stands, and never fetched', async () => {
    const fileHost = vi.fn(() => new Response('File'));
    const address = `${await serve(fileHost)}/a.png`;
    const route = await start({ accept: '*/*' });
    for (const url of [
      address,
      ` ${address}`,
      `${address}#data:image/png;base64,YWJj`,
      `data:image/png;base64,${address}`,
    ]) {
      const part = { ...PICTURE, url };
      for (const messages of [[user(part)], [user(part), ANSWER, HELLO], [HELLO, assistant(part), HELLO]])
        expect((await route.post({ messages })).status).toBe(400);
    }
    expect([fileHost.mock.calls, route.model.doStreamCalls]).toEqual([[], []]);
  });
});

describe('limits', () => {
  let server: Server;
  beforeAll(async () => void (server = await loadServer('ai')), 60_000);

  test('the most files that a message may hold fit beside a long history', { timeout: 60_000 }, async () => {
    const route = await startRoute(server, () => say('Hi'), { attachments: true });
    const large = file('a.png', 'image/png', Buffer.alloc(10 * MB));
    const history = [user({ type: 'text', text: 'a'.repeat(8 * MB) }), ANSWER];
    expect((await route.post({ messages: [...history, user(large, large)] })).text).toContain('"delta":"Hi"');
    expect(await route.post({ messages: [user(large, large, PICTURE)] })).toEqual({
      status: 413,
      text: expect.stringContaining('limit of 20 MB'),
    });
  });

  test('a body past 64 MB is refused unread', async () => {
    const handler = server.createChatHandler({
      authorize: () => true,
      model: mockModel([]),
      attachments: true,
    });
    const headers = { 'content-length': String(64 * MB + 1) };
    const response = await handler(new Request('http://127.0.0.1/', { method: 'POST', headers, body: '{}' }));
    expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('64 MB')]);
  });

  test.each([
    ['image/*', '`true` or'],
    [{ accept: ['.pdf'] }, 'must be text'],
    [{ maxBytes: NaN }, 'above 0'],
    [{ maxBytes: 21 * MB }, 'at most 20 MB'],
  ])('the option %j is refused at once', (attachments, words) => {
    expect(() =>
      server.createChatHandler({
        authorize: () => true,
        model: mockModel([]),
        attachments: attachments as never,
      }),
    ).toThrow(words);
  });
});
