import fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { MarkdownView } from '../../src/views/markdown-view/markdown-view';
import { parseMarkdown } from '../../src/views/markdown-view/parse';
import { plainText } from '../../src/views/markdown-view/plain-text';
import { renderToken } from '../../src/views/markdown-view/render-tokens';

const html = (text) => renderToStaticMarkup(<MarkdownView text={text} />);
const words = (text) => html(text).replace(/<[^>]*>/g, '');
const hrefs = (text) => [...html(text).matchAll(/href="([^"]*)"/g)].map(([, href]) => href);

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
  expect(html('|a|\n|-:|\n|1|')).toContain('<td style="text-align:end">1</td>');
});

test('a table cell beyond the header is not lost', () => {
  expect(words('|a|\n|-|\n|1|extra|')).toContain('extra');
  expect(html('|a|\n|-|\n|1 \\| 2|')).toContain('<td>1 | 2</td>');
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

test('a text read as it streams looks as it does read whole', () => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      '\n\n',
      '\n\n',
      '\n\n',
      '\r\n',
      ' ',
      '    ',
      'word',
      'word',
      '- ',
      '1. ',
      '2',
      '> ',
      '# ',
      '```',
      '---',
      '===',
    ],
    ...['**', '|a|b|\n|-|-|\n', '[x]', '[x]: https://example.com\n', '<div>', '\t', '- [ ] '],
  );
  const draw = ({ blocks }) => blocks.map((token) => renderToStaticMarkup(renderToken(token, 0))).join('');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      let parsed;
      for (let end = 1; end <= text.length; end++) parsed = parseMarkdown(text.slice(0, end), parsed);
      expect(draw(parsed ?? parseMarkdown(''))).toBe(draw(parseMarkdown(text)));
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('a text that is taken back is read afresh', () => {
  expect(parseMarkdown('new', parseMarkdown('a\n\nb\n\nc')).blocks).toMatchObject([{ raw: 'new' }]);
});
