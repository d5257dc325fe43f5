import { mcpTools } from 'toolcards/mcp';
import { describe, expect, test } from 'vitest';
import { PNG, PNG_NOTE, PNG_URL } from '../support/pictures';
import { connect, listed, rawServer, READ_ONLY, says, textBlock, TRUSTED, VERSIONS } from './servers';
import { run } from './turn';

const base64 = (bytes) => Buffer.alloc(bytes, 'Any bytes will do.').toString('base64');
const IMAGE = { type: 'image', mimeType: 'image/png', data: 'AAEC' };
const IMAGE_URL = 'data:image/png;base64,AAEC';
const LINK = { type: 'resource_link', uri: 'file:///a.txt', name: 'a.txt' };
const note = (bytes, kind) => `[Left out: ${bytes} bytes of ${kind} data. You cannot see it.]`;

describe.each(VERSIONS)('client $version', ({ Client }) => {
  const answer = async (result) =>
    run(
      await mcpTools(
        await connect(
          Client,
          rawServer([listed('get', READ_ONLY)], () => result),
        ),
        {},
        TRUSTED,
      ),
      'get',
    );

  test.each([
    ['text', says('Hello'), 'Hello'],
    ['empty text', says(''), ''],
    ['JSON text, which is not parsed', says('{"id":9007199254740993}'), '{"id":9007199254740993}'],
    ['nothing', { content: [] }, null],
    ['several texts', { content: [textBlock('a'), textBlock('b')] }, ['a', 'b']],
    ['a link', { content: [LINK] }, LINK],
    [
      'a text resource',
      { content: [{ type: 'resource', resource: { uri: 'a:b', text: 'Hi' } }] },
      { uri: 'a:b', text: 'Hi' },
    ],
    ['structured content alone', { content: [], structuredContent: { a: 0 } }, { a: 0 }],
    [
      'structured content and its JSON',
      { ...says('{\n"b": [2], "a": 1 }'), structuredContent: { a: 1, b: [2] } },
      { a: 1, b: [2] },
    ],
    [
      'structured content around its text',
      { ...says('Hi'), structuredContent: { content: 'Hi' } },
      { content: 'Hi' },
    ],
    [
      'structured content and other words',
      { ...says('Stale'), structuredContent: { a: 1 } },
      { structuredContent: { a: 1 }, content: 'Stale' },
    ],
    [
      'structured content and other JSON',
      { ...says('{"a":1,"b":2}'), structuredContent: { a: 1 } },
      { structuredContent: { a: 1 }, content: '{"a":1,"b":2}' },
    ],
  ])('the card and the model both get %s', async (_name, sent, result) => {
    const { card, told } = await answer(sent);
    expect(card.status).toBe('completed');
    expect(card.result).toEqual(result);
    expect(told.output).toEqual(result);
  });

  test.each([
    ['an image', [IMAGE], IMAGE_URL, note(3, 'image/png')],
    [
      'an image written loosely',
      [{ ...IMAGE, mimeType: 'Image/PNG; a=b', data: 'AA\r\nEC' }],
      IMAGE_URL,
      note(3, 'image/png'),
    ],
    ['text and an image', [textBlock('Look'), IMAGE], ['Look', IMAGE_URL], ['Look', note(3, 'image/png')]],
    [
      'audio',
      [{ type: 'audio', mimeType: 'audio/wav', data: 'AA==' }],
      'data:audio/wav;base64,AA==',
      note(1, 'audio/wav'),
    ],
    [
      'a binary resource',
      [{ type: 'resource', resource: { uri: 'a:b', blob: 'AAEC' } }],
      { uri: 'a:b', blob: 'data:application/octet-stream;base64,AAEC' },
      { uri: 'a:b', blob: note(3, 'application/octet-stream') },
    ],
  ])('the card gets %s, and the model a note', async (_name, content, result, output) => {
    const { card, told } = await answer({ content });
    expect(card.result).toEqual(result);
    expect(told.output).toEqual(output);
  });

  test("a picture is the model's to see, unless it is for the user alone", async () => {
    const picture = { ...IMAGE, data: PNG };
    const shared = await answer({ content: [textBlock('Look'), picture] });
    const kept = await answer({
      content: [textBlock('Look'), { ...picture, annotations: { audience: ['user'] } }],
    });
    expect(shared.told.pictures).toEqual([{ mediaType: 'image/png', url: PNG_URL, note: PNG_NOTE }]);
    expect([kept.told.output, kept.told.pictures]).toEqual(['Look', undefined]);
  });

  test('an app that calls `toModelOutput` itself gets the note', async () => {
    const [tool] = await mcpTools(
      await connect(
        Client,
        rawServer([listed('get')], () => says('')),
      ),
    );
    expect(tool.toModelOutput(PNG_URL, {})).toBe(PNG_NOTE);
  });

  const large = base64(9_000_000);
  test.each([
    ['an image', { content: [{ ...IMAGE, data: large }] }],
    ['structured content', { content: [], structuredContent: { id: 1, files: [{ body: large }] } }],
    ['text', says(`{"body":"${large}"}`)],
    ['an error', { ...says(`Bad upload: ${large}`), isError: true }],
  ])('megabytes of base64 in %s stay away from the model', async (_name, sent) => {
    const told = JSON.stringify((await answer(sent)).told);
    expect(told.length).toBeLessThan(500);
    expect(told).toContain('Left out: 9000000 bytes');
  });

  test.each(['GATTACA', '0123456789abcdef', 'Some words. '])(
    'a long run of %j reaches the model',
    async (unit) => {
      const text = unit.repeat(10_000);
      expect((await answer(says(text))).told.output).toBe(text);
    },
  );

  test.each([
    [{ content: [textBlock('No access.'), textBlock('Ask an owner.')] }, 'No access.\nAsk an owner.'],
    [{ content: [], structuredContent: { code: 403 } }, '{"code":403}'],
    [{ content: [] }, 'It failed without giving a reason.'],
  ])('`isError` with %j fails the card', async (sent, error) => {
    expect((await answer({ ...sent, isError: true })).card).toMatchObject({ status: 'error', error });
  });
});
