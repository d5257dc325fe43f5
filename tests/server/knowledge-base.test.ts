import { createKnowledgeBase } from 'toolcards/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { mockModel } from '../support/ai-route';

const url = 'https://example.com/keys';
const search = (content: string, query: string) =>
  createKnowledgeBase([{ title: 'Keys', url, content }]).search(query);
const urls = async (content: string, query: string) =>
  (await search(content, query)).map((passage) => passage.url.replace(url, '')).sort();

const PAGE = `# Keys

Every request needs a token.

## Rotating a key

Make a second token.

\`\`\`sh
# revoke the token
keys revoke
\`\`\`

### At the café

Ask for a token.
`;
const PASSAGES = [
  { title: 'Keys', url, content: 'Every request needs a token.' },
  {
    title: 'Keys › Rotating a key',
    url: `${url}#rotating-a-key`,
    content: 'Make a second token.\n\n```sh\n# revoke the token\nkeys revoke\n```',
  },
  { title: 'Keys › Rotating a key › At the café', url: `${url}#at-the-café`, content: 'Ask for a token.' },
];

describe('splitting', () => {
  const FRONT = '---\n# a note\ntitle: token\n---\n';
  test.each([
    ['a clean file', PAGE],
    ['CRLF', PAGE.replaceAll('\n', '\r\n')],
    ['CR', PAGE.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${PAGE}`],
    ['a stray NUL', PAGE.replace('second', 'sec\0ond')],
    ['decomposed accents', PAGE.normalize('NFD')],
    ['YAML front matter', FRONT + PAGE],
    ['TOML front matter', `+++\ntitle = "token"\n+++\n${PAGE}`],
    ['empty front matter', `---\n---\n${PAGE}`],
    ['all at once', `\ufeff${FRONT}${PAGE}`.replaceAll('\n', '\r\n')],
  ])('%s gives the same passages', async (_, content) => {
    const found = await search(content, 'token');
    expect(found.sort((a, b) => a.title.length - b.title.length)).toEqual(PASSAGES);
  });

  test('text between two horizontal rules is not front matter', async () => {
    expect(await search('---\n\nA zebra.\n\n---\n\nMore.', 'zebra')).toHaveLength(1);
  });

  test.each([
    ['~~~\n# No\n~~~\nzebra', ['']],
    ['````\n```\n# No\n```\n````\nzebra', ['']],
    ['- item\n\n  ```\n  # No\n  ```\n\nzebra', ['']],
    ['<!--\n# No\n-->\n#hashtag\nzebra', ['']],
    ['Underlined\n---\nzebra', ['#underlined']],
    ['## Use `a_b` **with** [care](https://example.com)! ##\nzebra', ['#use-a_b-with-care']],
    ['## Q&amp;A caf&#233;\nzebra', ['#qa-café']],
    ['## Same\nzebra\n## Same\nzebra', ['#same', '#same-1']],
    ['## Long name {#short}\nzebra', ['#short']],
    ['## Zebra\n## Other\ntext', ['#zebra']],
    ['## Zebra\n### Foals\ntext', ['#foals']],
    ['## Links\n[zebra]: https://example.com/z\n', ['#links']],
  ])('%j is found at %j', async (content, expected) => {
    expect(await urls(content, 'zebra')).toEqual(expected);
  });

  test('a URL keeps the fragment that it has', async () => {
    const page = { title: 'A', url: 'https://example.com/#/a', content: '## B\nzebra' };
    expect(await createKnowledgeBase([page]).search('zebra')).toMatchObject([{ url: page.url }]);
  });

  test('a long section is cut between paragraphs, and none of it is lost', async () => {
    const paragraphs = Array.from({ length: 12 }, (_, n) => `Zebra ${n} ${'grazes '.repeat(80)}here.`);
    const found = await search(paragraphs.join('\n\n'), 'zebra');
    expect(found.flatMap(({ content }) => content.split('\n\n')).sort()).toEqual(paragraphs.sort());
    expect(Math.max(...found.map(({ content }) => content.length))).toBeLessThanOrEqual(2000);
  });
});

describe('matching', () => {
  test.each([
    ['Crème brûlée', 'CREME'],
    ['resume', 'Résumé'],
    ['Straße', 'STRASSE'],
    ['İstanbul ılık', 'istanbul'],
    ['Łódź', 'lodz'],
    ['ΟΔΟΣ', 'οδός'],
    ['Ёлка', 'елка'],
    ['مُحَمَّد', 'محمد'],
    ['ＡＰＩ', 'api'],
    ['Acme™ Cloud', 'acme'],
    ['rotating', 'rotate'],
    ['authentication', 'auth'],
    ['timeout', 'time out'],
    ['`maxAge`', 'the max age'],
    ['`max_steps`', 'steps'],
    ['如何轮换API密钥', '密钥'],
    ['如何轮换API密钥', 'api'],
    ['我的猫很好', '猫'],
    ['東京都でパスワードを変更する', '東京'],
    ['東京都でパスワードを変更する', 'ﾊﾟｽﾜｰﾄﾞ'],
    ['비밀번호를 변경합니다', '비밀번호'],
    ['วิธีเปลี่ยนรหัสผ่านและทำงาน', 'ทำงาน'],
    ['पासवर्ड बदलें', 'पासवर्ड'],
    ['the constructor', 'constructor'],
  ])('%s is found by %s', async (content, query) => {
    expect(await search(content, query)).toHaveLength(1);
  });

  test.each([
    [PAGE, 'zebra'],
    [PAGE, ''],
    [PAGE, '?!'],
    [PAGE, 'What is a zebra?'],
    ['東京都', '大阪'],
    ['かき', 'かぎ'],
    ['काम', 'कम'],
  ])('%#: no hit is an empty list', async (content, query) => {
    expect(await search(content, query)).toEqual([]);
  });

  test('a heading outranks a mention, and five passages are the most', async () => {
    const mentions = Array.from({ length: 8 }, (_, n) => `## Part ${n}\nSee billing.`).join('\n');
    const found = await search(`${mentions}\n## Billing\nPay monthly.`, 'How does billing work?');
    expect([found.length, found[0]?.title]).toEqual([5, 'Keys › Billing']);
  });
});

test('the lowest minisearch of the peer range finds the same passages', async () => {
  const expected = await search(PAGE, 'rotating tokens');
  vi.resetModules();
  const load = vi.fn(() => import('minisearch-lowest'));
  vi.doMock('minisearch', load);
  onTestFinished(() => void vi.doUnmock('minisearch'));
  const server = await import('toolcards/server');
  const found = await server
    .createKnowledgeBase([{ title: 'Keys', url, content: PAGE }])
    .search('rotating tokens');
  expect(load).toHaveBeenCalled();
  expect(found[0]?.title).toBe('Keys › Rotating a key');
  expect(found).toEqual(expected);
});

describe('bad input', () => {
  const page = { title: 'A', url, content: '' };
  test.each<[unknown, string]>([
    [{}, 'takes an array'],
    [[page, { ...page, content: new Uint8Array() }], '`documents[1].content` must be a string'],
    [[null], '`documents[0].title` must be a string'],
    [[{ ...page, content: Buffer.from('# A', 'utf16le').toString() }], 'UTF-16'],
  ])('%# is refused at once', (documents, cause) => {
    expect(() => createKnowledgeBase(documents as [])).toThrow(cause);
  });

  test('a query over the limit is refused', async () => {
    await expect(search(PAGE, 'a'.repeat(1001))).rejects.toThrow('at most 1000 characters');
  });

  test('without minisearch the entry loads, and a search names what to install', async () => {
    vi.resetModules();
    vi.doMock('minisearch', () => Promise.reject(new Error('Cannot find package')));
    onTestFinished(() => void vi.doUnmock('minisearch'));
    const server = await import('toolcards/server');
    expect(server.createChatHandler({ authorize: () => true, model: mockModel([]) })).toBeTypeOf('function');
    await expect(server.createKnowledgeBase([]).search('a')).rejects.toThrow('npm install minisearch');
  });
});
