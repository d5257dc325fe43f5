import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';
import { toClipboardText, toCsv } from '../../src/views/table-view/export-table';
import { sortRows } from '../../src/views/table-view/sort-rows';

const csv = (rows, more = {}) => toCsv({ rows, secrets: NO_SECRETS, ...more });
const cells = (...args) => csvParseRows(csv(...args).slice(1));

test('a file has a byte order mark, quotes, and the line ends of RFC 4180', () => {
  expect(csv([{ name: 'Zoë "Z", 東京', note: 'a\nb' }, { late: null }])).toBe(
    '\ufeffname,note,late\r\n"Zoë ""Z"", 東京","a\nb",\r\n,,\r\n',
  );
});

test('numbers stay numbers, and other values are written in full', () => {
  const row = [-5, '-5.20', -1e-7, -(2n ** 64n), new Date(0), ['a', { b: 1 }], false];
  expect(cells([{ ...row }])[1]).toEqual([
    '-5',
    '-5.20',
    '-1e-7',
    '-18446744073709551616',
    '1970-01-01T00:00:00.000Z',
    '["a", {"b": 1}]',
    'false',
  ]);
});

test.each(['=1+1', '+1', '-1+1', '@SUM(A1)', '  =1', '\r=1', '\n=1', '\u200b=1', '＝1', '-Infinity'])(
  '%j is no formula as a cell, a key or a title',
  (text) => {
    expect(cells([{ [text]: text }])).toEqual([[`'${text}`], [`'${text}`]]);
    expect(cells([], { columns: [{ key: 'a', title: text }] })).toEqual([[`'${text}`]]);
  },
);

test('no formula starts after a semicolon or a tab, in a file or a copy', () => {
  expect(cells([{ a: 'x;=1\t+2' }])[1]).toEqual(["x;'=1\t'+2"]);
  expect(toClipboardText({ rows: [{ a: '=1', b: -2 }], secrets: NO_SECRETS })).toBe("a\tb\r\n'=1\t-2");
});

test('any text comes back as it was, but for apostrophes', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1é,;"\n\r\t =-+@') });
  fc.assert(
    fc.property(text, text, (a, b) => {
      const [, row] = cells([{ a, b }]);
      expect(row.map((cell) => cell.replaceAll("'", ''))).toEqual([a, b]);
      for (const cell of row) expect(cell).not.toMatch(/^\s*(?:[=+@]|-(?!\d+$))/);
    }),
    { seed: 13 },
  );
});

test('an export masks keys, quotes of them, nested values and named values', () => {
  const rows = [
    { token: 'sk-live-1', note: 'uses sk-live-1', deep: { token: 'sk-live-2' }, 'sk-live-1': 1 },
    { name: 'Token', value: 'sk-live-3' },
  ];
  expect(csv(rows, { secrets: secretsOf([rows], ['token']) })).not.toContain('sk-live');
});

test('a grid past the limit is refused', () => {
  expect(() => csv(Array.from({ length: 3000 }, (_, index) => ({ [`k${index}`]: 1 })))).toThrow(/cells/);
});

test('numbers sort by value, before texts, and empty cells stay last', () => {
  const values = ['b10', null, '10.5', -2, 'b9', '9.75', 2n ** 64n + 1n, 2n ** 64n];
  const sorted = (direction) =>
    sortRows(
      values.map((a) => ({ a })),
      { key: 'a', direction },
      NO_SECRETS,
      'en',
    ).map((at) => values[at]);
  const upwards = [-2, '9.75', '10.5', 2n ** 64n, 2n ** 64n + 1n, 'b9', 'b10'];
  expect(sorted('ascending')).toEqual([...upwards, null]);
  expect(sorted('descending')).toEqual([...upwards.toReversed(), null]);
});

test('the order tells nothing about a secret', () => {
  const rows = [{ pin: 'zzzz' }, { pin: 'aaaa' }];
  expect(sortRows(rows, { key: 'pin', direction: 'ascending' }, secretsOf([rows], ['pin']), 'en')).toEqual([
    0, 1,
  ]);
});
