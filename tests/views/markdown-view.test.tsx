import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { MarkdownView } from '../../src/views/markdown-view/markdown-view';
import { plainText } from '../../src/views/markdown-view/plain-text';

const html = (text, props = {}) => renderToStaticMarkup(<MarkdownView text={text} {...props} />);
const tags = (text) => html(text).replace(/<\/?span>| dir="auto"/g, '');
const words = (text, props = {}) => html(text, props).replace(/<[^>]*>/g, '');
const hrefs = (text, props = {}) =>
  [...html(text, props).matchAll(/href="([^"]*)"/g)].map(([, href]) => href);
const escaped = (text) => renderToStaticMarkup(text);

describe('text from a model stays text', () => {
  test.each(['<script>alert(1)</script>', '<img src=x onerror=alert(1)>', '<!-- hidden -->', 'List<T> a'])(
    '%s shows as written',
    (text) => expect(words(text)).toBe(text.replaceAll('<', '&lt;').replaceAll('>', '&gt;')),
  );

  test.each([
    'javascript:alert(1)',
    'JaVaScRiPt:x',
    'java&#115;cript:x',
    'data:text/html,x',
    '/admin',
    '//example.com',
    '#top',
  ])('%s is no link, and its words stay', (address) => {
    const text = `[a](${address}) ![b](${address}) [c][d] <${address}>\n\n[d]: ${address}`;
    expect(hrefs(text)).toEqual([]);
    expect(words(text)).toMatch(/^a b c /);
  });

  test('http, https and mailto are links, titled with where they lead', () => {
    const text = '[a](http://example.com/?a&amp;b "Your bank") https://example.org/x me@example.com';
    expect(hrefs(text)).toEqual([
      'http://example.com/?a&amp;b',
      'https://example.org/x',
      'mailto:me@example.com',
    ]);
    expect(html(text)).not.toContain('Your bank');
  });

  test('an image is a link that loads nothing', () => {
    const text = '![](https://example.com/a.png) [![Logo](https://example.com/b.png)](https://example.org/)';
    expect(html(text)).not.toMatch(/<img|src=|<link/);
    expect(hrefs(text)).toEqual(['https://example.com/a.png', 'https://example.org/']);
    expect(words(text)).toBe('example.com/a.png Logo');
  });
});

test('character references resolve once, and never in code', () => {
  expect(words('&copy; &#65; &amp;copy; &constructor; `&copy;`')).toBe(
    '© A &amp;copy; &amp;constructor; &amp;copy;',
  );
});

test('a list keeps its first number, and a table its alignment', () => {
  expect(html('0. a')).toContain('start="0"');
  expect(tags('|a|\n|-:|\n|1|')).toContain('<td style="text-align:end">1</td>');
});

test('a table cell beyond the header is not lost', () => {
  expect(words('|a|\n|-|\n|1|extra|')).toContain('extra');
  expect(tags('|a|\n|-|\n|1 \\| 2|')).toContain('<td>1 | 2</td>');
});

test.each([100, 20_000])('quotes nested %i deep still show their text', (depth) => {
  const text = `${'>'.repeat(depth)} bottom`;
  expect(words(text)).toContain('bottom');
  expect(plainText(text)).toContain('bottom');
  expect(html(text).split('<blockquote').length).toBeLessThan(30);
});

test('a screen reader hears no marks', () => {
  expect(plainText('# A\n\n- **b**\n- `c`\n\n|d|e|\n|-|-|\n|1|2|')).toBe('A\nb\nc\nd, e\n1, 2\n');
});

describe('what is not clearly markup stays as written', () => {
  test.each([
    '2~4 weeks or 6~8 months',
    '2~~4 or 6~~8',
    'about ~5 in ~/src and ~/lib',
    String.raw`D:\work\.git\_tmp`,
    String.raw`C:\Program Files\_old\[1]\#2\ `.trim(),
    String.raw`\\server\share\$RECYCLE.BIN\_a_`,
    String.raw`.\_build and %APPDATA%\.cache`,
    String.raw`C:\*.txt and D:\*.log`,
    String.raw`^\d+\.\d+\*$ or a\.b`,
    String.raw`\(x*y + y*z\)`,
    String.raw`\( a *b* c \) and \[ a_{1} *b* \\ c \]`,
    String.raw`$a *b* \{c\}$ and $$ a_{1} *b* \_ $$`,
    '2*3*4, 2**8 + 3**2 and (a)*(b)*(c)',
    'src/**/a, lib/**/b and *.js,*.ts',
    '__init__.py and snake_case_name',
    'steps[0](input) and grid[i][j]',
    '>= 5 days',
    'the <br> tag',
    'cos(2π*t) + sin(2π*t)',
    'x²*y + z²*w, α*β*γ and 2π**2 + 3π**2',
    "f'*g + f*g' and 5!*3 + 4!*2",
    '$5*n + 20%*m*',
    '体积是3*长*2',
    '"*" and "*", \'_\' or \'_\', “*” and “*”, "**" or "**"',
    'COUNT(*) and SUM(*), a[*] and b[*]',
    'Vec<_> and Option<_>, HashMap<_, _>, |_| x and |_| y, (_, a) or (b, _)',
    '__LINE__, __FILE__, __VA_ARGS__, __toString__ and _MY_HEADER_H_',
    '__u16 holds FLAG_ bits',
    '*args and x*y, **kwargs and 2**8',
    'f(*a) + (char*) b, and (*p).x or (void*)',
    '^.*$ or a.*, (.*) and (.*)',
    'a *= 2 and b*, /*note*/',
    '**/*.ts, src/** and **/node_modules/**',
    '_.map and _.each_',
    'Bash(git:*) Bash(npm:*)',
    'react@19.0.1',
    'postgres://app:word@db.example.com/shop',
  ])('%s', (text) => {
    expect(words(text)).toBe(escaped(text));
    expect(html(text)).not.toMatch(/<(a|em|strong|del|blockquote)\b/);
  });

  test.each(['cos(2π*t) + sin(2π*t)', '"*" and "*"', 'Vec<_> or Vec<_>', 'f(*a, *b) and __LINE__'])(
    '%s loses nothing while it arrives',
    (text) => {
      for (let end = 1; end <= text.length; end++)
        expect(words(text.slice(0, end), { streaming: true })).toBe(escaped(text.slice(0, end).trimEnd()));
    },
  );

  test.each(['$$\na\n=\n- b *c*\n$$', '\\[\n+ a\n\\]'])('TeX on its own lines: %j', (text) => {
    expect(words(`So:\n${text}\nDone`)).toBe(`So:${text}Done`);
  });

  test('a backslash still keeps a mark from being markup', () => {
    expect(words(String.raw`\*a\* snake\_case \[b\] \$5`)).toBe('*a* snake_case [b] $5');
    expect(words('1\\. a\n\\- b\\\nc')).toBe('1. a- bc');
  });

  test.each([
    ['**注意：**先备份。', '<strong>注意：</strong>先备份。'],
    ['これは**「重要」**です', 'これは<strong>「重要」</strong>です'],
    ['**스크립트(script)**는', '<strong>스크립트(script)</strong>는'],
    ['旧~~（删除）~~新', '旧<del>（删除）</del>新'],
    ['这是*重点*内容', '这是<em>重点</em>内容'],
    [
      '"*Dune*", (*see 1) above*) and *f(x)*.',
      '&quot;<em>Dune</em>&quot;, (<em>see 1) above</em>) and <em>f(x)</em>.',
    ],
    [
      '*"Why?"* _Really._ *a*/*b*—*c*',
      '<em>&quot;Why?&quot;</em> <em>Really.</em> <em>a</em>/<em>b</em>—<em>c</em>',
    ],
    ['_**a**_ *_b_* ***c***', '<em><strong>a</strong></em> <em><em>b</em></em> <em><strong>c</strong></em>'],
    ['__Note__ and __two words__', '<strong>Note</strong> and <strong>two words</strong>'],
    [
      '**A**pple, **/api/users** and **src/**',
      '<strong>A</strong>pple, <strong>/api/users</strong> and <strong>src/</strong>',
    ],
    ['**2π*t + 2π*f** and *a*b*', '<strong>2π*t + 2π*f</strong> and <em>a*b</em>'],
    ['*Ελλάδα*, *مهم*، *हिन्दी*।', '<em>Ελλάδα</em>, <em>مهم</em>، <em>हिन्दी</em>।'],
    ['**Note:**back up', '<strong>Note:</strong>back up'],
    ['**$5** or **10$**', '<strong>$5</strong> or <strong>10$</strong>'],
    ['**C:\\temp\\**', '<strong>C:\\temp\\</strong>'],
    [
      '*a*, _b_, **c**/**d** and ~~e~~',
      '<em>a</em>, <em>b</em>, <strong>c</strong>/<strong>d</strong> and <del>e</del>',
    ],
  ])('%s has its emphasis', (text, expected) => expect(tags(text)).toContain(`<p>${expected}</p>`));

  test('a list of sources shows, and its citations lead to them', () => {
    const text =
      'So [1][2], [the terms][t].\n\n[1]: https://a.example/\n[2]: https://b.example/ "Bee"\n[t]: <https://c.example/>';
    expect(words(text)).toBe(
      'So [1][2], the terms.[1]: https://a.example/[2]: https://b.example/ &quot;Bee&quot;[t]: https://c.example/',
    );
    const addresses = ['https://a.example/', 'https://b.example/', 'https://c.example/'];
    expect(hrefs(text)).toEqual([...addresses, ...addresses]);
    expect(words('[TODO]\n\n[TODO]: later')).toBe('[TODO][TODO]: later');
    expect(words('a[^1]\n\n[^1]: Note')).toBe('a[^1][^1]: Note');
  });

  test('a cell breaks its line at <br>, and keeps a bar in code', () => {
    expect(tags('|a|b|\n|-|-|\n|one<br>two<BR />three|`<br>`|')).toMatch(
      /one<br\/>two<br\/>three.*&lt;br&gt;/,
    );
    expect(tags('|a|b|\n|-|-|\n|`x | y`|z|')).toMatch(/>x \| y<\/code><\/td><td>z</);
  });

  test('an item keeps its number, except where 1 stands for the next', () => {
    const numbers = (text) => [...html(text).matchAll(/<li(?: value="(\d+)")?/g)].map(([, value]) => value);
    expect(numbers('3. a\n3. b\n7. c')).toEqual(['3', '3', '7']);
    expect(numbers('1. a\n1. b')).toEqual([undefined, undefined]);
  });
});

describe('a link is live only when it is whole', () => {
  test.each([
    '[guide](https://example.co',
    '[guide](https://example.com "The gui',
    '![chart](<https://example.co',
    '[write](mailto:me@example.co',
    '<https://example.co',
  ])('%s is none, also where the text ends there', (text) => {
    expect(hrefs(text)).toEqual([]);
    expect(words(text)).toBe(escaped(text));
  });

  test.each([
    'https://example.co',
    'www.example.co.',
    '- me@example.co',
    '|a|\n|-|\n|https://example.co',
    '[1]\n\n[1]: https://example.co',
  ])('%j is none while it arrives', (text) => {
    expect(hrefs(text, { streaming: true })).toEqual([]);
    expect(hrefs(`${text}\n`, { streaming: true })).toEqual(hrefs(text));
    expect(hrefs(text)).not.toEqual([]);
  });

  test.each([
    ['(see https://example.com/a_(b)_c).', 'https://example.com/a_(b)_c'],
    ['**https://example.com/_a_/b**', 'https://example.com/_a_/b'],
    ['请看https://example.com/a。然后', 'https://example.com/a'],
    ['访问https://example.com获取', 'https://example.com/'],
    ['[https://a.example](https://b.example)', 'https://b.example/'],
  ])('%s leads to %s', (text, address) => expect(hrefs(text)).toEqual([address]));
});

describe('components', () => {
  const components = {
    Link: (props) => <a data-own {...props} />,
    Code: ({ code, language }) => <pre lang={language}>{code}</pre>,
  };

  test.each(['/invoices/7?tab=a:b', 'invoices/7', '../up', '?page=2', '#top'])('Link gets %s', (address) => {
    expect(html(`[a](${address})`, { components })).toContain(
      `<a data-own="true" href="${address}" title="${address}">`,
    );
    expect(hrefs(`[a](${address})`)).toEqual([]);
  });

  test('Link gets an absolute address with its target', () => {
    expect(html('https://example.com', { components })).toMatch(/data-own.*target="_blank" rel="noreferrer"/);
  });

  test.each([
    'javascript:alert(1)',
    '<java&#9;script:alert(1)>',
    '< javascript:alert(1)>',
    'data:text/html,x',
    '//other.example',
    '< //other.example>',
    '/\\other.example',
    '\\\\\\\\other.example',
    '/&#9;/other.example',
    '/.//other.example',
    '/a/..//other.example',
    '/%2Fother.example',
    '',
  ])('Link never gets %j', (address) => {
    expect(hrefs(`[a](${address})`, { components })).toEqual([]);
    expect(words(`[a](${address})`, { components })).toBe('a');
  });

  test('Code replaces a code block, which is otherwise a CodeView headed by its whole fence line', () => {
    const text = '```ts title="a.ts"\nlet a;\n```';
    expect(html(text, { components })).toContain('<pre lang="ts">let a;</pre>');
    expect(html(text)).toContain('tc-code-view tc-scope tc-markdown-code');
    expect(words(text)).toContain('ts title=&quot;a.ts&quot;');
  });
});

test.each([
  ['items', '- a\n'.repeat(50_000)],
  ['code blocks', '```\na\n```\n'.repeat(20_000)],
  ['cells', `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n${`${'|b'.repeat(500)}\n`.repeat(100)}`],
  ['emphases', '*a* '.repeat(100_000)],
])('of a great many %s a page is drawn, and the rest offered', { timeout: 60_000 }, (_kind, text) => {
  const drawn = html(text, { components: { Code: () => <pre /> } });
  expect(drawn.split(/<(?:li|pre|td|em)\b/).length).toBeLessThan(30_000);
  expect(drawn).toMatch(/Show more \(\S+ characters left/);
});

test.each([
  '[',
  '![',
  '[a](',
  '*',
  '*a ',
  '`a``',
  '\\(',
  '\\[=',
  '$a',
  '<',
  'a@',
  'a.',
  'http://',
  '\\',
  '- ',
  '&',
])(
  'a run of %j is read',
  (mark) => {
    for (const count of [5000, 100_000]) expect(plainText(`${mark.repeat(count)}end`)).toContain('end');
  },
  60_000,
);

test('emphasis nested thousands deep shows its text', () => {
  expect(words(`${'*'.repeat(5000)}a${'*'.repeat(5000)}`)).toContain('a');
});

test('a text that is no string is refused by name', () => {
  expect(() => html({})).toThrow('MarkdownView needs `text` to be a string.');
});
