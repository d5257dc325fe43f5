import { describe, expect, test } from 'vitest';
import { fileAsText } from '../../../src/core/files/file-text';
import { PNG } from '../../support/pictures';
import { setUp, tick } from '../harness';

/** Sends one file, and gives what the page shows of it and what the model reads. */
async function send(content: BlobPart, name = 'a.csv', type = '') {
  const { agent, requests, lastMessage } = setUp();
  void agent.sendMessage('', { files: [new File([content], name, { type })] });
  while (requests.length === 0 && agent.getIsStreaming()) await tick();
  const part = requests[0]?.messages[0].parts[0];
  const text = part?.type === 'file' ? fileAsText(part)?.replace(/^.*\n|\n.*$/g, '') : undefined;
  return {
    part,
    text,
    notice: (lastMessage().parts[0] as { notice?: string }).notice,
    error: lastMessage().content,
  };
}

const LEGACY = [
  [
    'GBK',
    '姓名,城市,金额\r\n张伟,北京,120.50\r\n王芳,上海,98.00\r\n',
    'd0d5c3fb2cb3c7cad02cbdf0b6ee0d0ad5c5ceb02cb1b1bea92c3132302e35300d0acdf5b7bc2cc9cfbaa32c39382e30300d0a',
  ],
  [
    'Shift_JIS',
    '名前,都市,金額\r\n田中,東京,120\r\nさとう,大阪,98\r\n',
    '96bc914f2c93738e732c8be08a7a0d0a936392862c938c8b9e2c3132300d0a82b382c682a42c91e58de32c39380d0a',
  ],
  [
    'Windows-1251',
    'Имя;Город;Сумма\r\nИван;Москва;120\r\n',
    'c8ecff3bc3eef0eee43bd1f3ecece00d0ac8e2e0ed3bcceef1eae2e03b3132300d0a',
  ],
  [
    'Big5',
    '姓名,城市,金額\r\n陳怡君,臺北市,120\r\n',
    'a96da6572cabb0a5ab2caaf7c3420d0ab3afa9c9a7672cbb4fa55fa5ab2c3132300d0a',
  ],
  [
    'EUC-KR',
    '이름,도시,금액\r\n김민준,서울,120\r\n',
    'c0ccb8a72cb5b5bdc32cb1ddbed70d0ab1e8b9cec1d82cbcadbfef2c3132300d0a',
  ],
  [
    'Windows-1250',
    'Imię;Miasto\r\nMałgorzata;Łódź\r\nPaweł;Gdańsk\r\n',
    '496d69ea3b4d696173746f0d0a4d61b3676f727a6174613ba3f3649f0d0a50617765b33b476461f1736b0d0a',
  ],
  [
    'Windows-1252',
    'Item;Price\r\n“Crème brûlée”;5 €\r\n',
    '4974656d3b50726963650d0a934372e86d65206272fb6ce965943b3520800d0a',
  ],
  ['Windows-1252, with one accent', 'Café;3', '436166e93b33'],
];

describe('a text file', () => {
  test.each(LEGACY)('in %s reaches the model as it was written', async (_name, text, hex) => {
    expect(await send(Buffer.from(hex, 'hex'))).toMatchObject({ text, notice: 'converted' });
  });

  test('has its encoding told by a few words, far down in a table of numbers', async () => {
    const [, text, hex] = LEGACY[2];
    const numbers = '1;2024-01-05;120.50\r\n'.repeat(20_000);
    const read = await send(Buffer.concat([Buffer.from(numbers), Buffer.from(hex, 'hex')]));
    expect(read.text?.slice(numbers.length)).toBe(text);
  });

  test.each([
    ['with a byte order mark', Buffer.from('\ufeffname,city\nJo,Köln', 'utf16le')],
    ['big-endian', Buffer.from('\ufeffname,city\nJo,Köln', 'utf16le').swap16()],
    ['with no mark', Buffer.from('name,city\nJo,Köln', 'utf16le')],
  ])('in UTF-16, %s, is read', async (_name, bytes) => {
    expect((await send(bytes)).text).toBe('name,city\nJo,Köln');
  });

  test.each([
    ['a stray byte', 'ff'],
    ['half a character', 'e697'],
  ])('in UTF-8 with %s loses only that', async (_name, hex) => {
    const log = Buffer.concat([Buffer.from('Größe ✓\n'), Buffer.from(hex, 'hex'), Buffer.from('\n日本語')]);
    expect(await send(log, 'a.log')).toMatchObject({ text: 'Größe ✓\n\ufffd\n日本語', notice: 'damaged' });
  });

  test.each([1, 4096])('with %i NULs goes as text', async (count) => {
    const read = await send(`Größe ok\n${'\0'.repeat(count)}restarted`, 'a.log');
    expect(read).toMatchObject({ text: 'Größe ok\n␀restarted', notice: undefined });
  });

  test.each([
    ['in an encoding that cannot be told', Buffer.from('id;ã;õ;è\n', 'latin1')],
    ['that is no text', Uint8Array.from({ length: 4096 }, (_, index) => (index * 37) % 256)],
    ['in UTF-32', Buffer.from('fffe0000610000002c00000062000000', 'hex')],
  ])('%s is refused with the cause', async (_name, bytes) => {
    expect(await send(bytes)).toMatchObject({
      part: undefined,
      error: expect.stringMatching(/^Could not read the file "a.csv": .* Save it as UTF-8/),
    });
  });

  test('that an earlier release saved in its own encoding is read too', async () => {
    const [, text, hex] = LEGACY[0];
    const url = `data:text/csv;base64,${Buffer.from(hex, 'hex').toString('base64')}`;
    const messages = [{ role: 'user', id: 'u', content: '', files: [{ mediaType: 'text/csv', url }] }];
    const { agent, requests } = setUp({ initialConversation: { version: 2, threadId: 't', messages } });
    void agent.sendMessage('Well?');
    while (requests.length === 0) await tick();
    expect(fileAsText(requests[0].messages[0].parts[0] as never)).toContain(text);
  });
});

test.each([
  ['photo.jpg', 'image/jpeg', Buffer.from(PNG, 'base64'), 'image/png'],
  ['scan.png', '', '%PDF-1.7', 'application/pdf'],
  ['notes.txt', 'text/plain', Buffer.from(PNG, 'base64'), 'image/png'],
])('%s goes under the type that its bytes have', async (name, type, content, mediaType) => {
  const { part } = await send(content, name, type);
  expect(part).toMatchObject({ mediaType, url: expect.stringContaining(`data:${mediaType};`) });
});
