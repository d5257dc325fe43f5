import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';
import { toClipboardText, toCsv } from '../../src/views/table-view/export-table';
import { sortRows } from '../../src/views/table-view/sort-rows';

const file = (rows, more = {}) => toCsv({ rows, secrets: NO_SECRETS, ...more });
const csv = async (...args) => Buffer.from(await file(...args).content.arrayBuffer()).toString();
const cells = async (...args) => csvParseRows((await csv(...args)).slice(1));
const sorted = (values, locale = 'en', direction = 'ascending') =>
  sortRows(
    values.map((a) => ({ a })),
    { key: 'a', direction },
    NO_SECRETS,
    locale,
  ).map((at) => values[at]);

test('a file has a byte order mark, quotes, and the line ends of RFC 4180', async () => {
  expect(await csv([{ name: 'Zoë "Z", 東京', note: 'a\nb' }, { late: null }])).toBe(
    '\ufeffname,note,late\r\n"Zoë ""Z"", 東京","a\nb",\r\n,,\r\n',
  );
});

test('numbers stay numbers, and other values are written in full', async () => {
  const row = [-5, '-5.20', -1e-7, -(2n ** 64n), new Date(0), ['a', { b: 1 }], false];
  expect((await cells([{ ...row }]))[1]).toEqual([
    '-5',
    '-5.20',
    '-1e-7',
    '-18446744073709551616',
    '1970-01-01T00:00:00.000Z',
    '["a", {"b": 1}]',
    'false',
  ]);
});

test.each([
  '=1+1',
  '+A1',
  '-A$1',
  '-USD5',
  '-1+1',
  '+1-415-555-0100',
  '-1(2)',
  '@SUM(A1)',
  '  =1',
  '\r=1',
  '\n=1',
  '\u200b=1',
  '＝1',
  '-Infinity',
])('%j is no formula as a cell, a key or a title', async (text) => {
  expect(await cells([{ [text]: text }])).toEqual([[`'${text}`], [`'${text}`]]);
  expect(await cells([], { columns: [{ key: 'a', title: text }] })).toEqual([[`'${text}`]]);
});

test('no formula starts after a semicolon or a tab, in a file or a copy', async () => {
  expect((await cells([{ a: 'x;=1\t+2' }]))[1]).toEqual(["x;'=1\t'+2"]);
  expect(toClipboardText({ rows: [{ a: '=1', b: -2 }], secrets: NO_SECRETS })).toEqual({
    content: "a\tb\r\n'=1\t-2",
    guarded: 1,
  });
});

test.each([
  '-12%',
  '+14155550100',
  '+2.5 %',
  '-$1,200.00',
  '-1 200,50 €',
  '-12.00 USD',
  '+1 415 555 0100',
  '-3 °C',
])('%j is plainly a number, and gets no apostrophe', async (a) => {
  expect([(await cells([{ a }]))[1], file([{ a }]).guarded]).toEqual([[a], 0]);
});

test('a row that is a Map keeps the keys 1 and "1", in either order', async () => {
  const pairs = [
    [1, 'number'],
    ['1', 'text'],
  ];
  expect(await cells([new Map(pairs), new Map(pairs.toReversed())])).toEqual([
    ['1', '"1"'],
    ['number', 'text'],
    ['number', 'text'],
  ]);
});

test('any text comes back as it was, but for apostrophes', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1é,;"\n\r\t =-+@') });
  await fc.assert(
    fc.asyncProperty(text, text, async (a, b) => {
      const [, row] = await cells([{ a, b }]);
      expect(row.map((cell) => cell.replaceAll("'", ''))).toEqual([a, b]);
      for (const cell of row) expect(cell).not.toMatch(/^\s*(?:[=@]|[-+](?! ?[-+]?[\d, ]+[aé]*\s*$))/);
    }),
    { seed: 13 },
  );
});

test('an export masks keys, quotes of them, nested values and named values', async () => {
  const rows = [
    { token: 'sk-live-1', note: 'uses sk-live-1', deep: { token: 'sk-live-2' }, 'sk-live-1': 1 },
    { name: 'Token', value: 'sk-live-3' },
  ];
  expect(await csv(rows, { secrets: secretsOf([rows], ['token']) })).not.toContain('sk-live');
});

test('a grid past the limit is refused', () => {
  expect(() => file(Array.from({ length: 3000 }, (_, index) => ({ [`k${index}`]: 1 })))).toThrow(/cells/);
});

test('numbers sort by value, before texts, and empty cells stay last', () => {
  const values = ['b10', null, '10.5', -2, 'b9', '9.75', 2n ** 64n + 1n, 2n ** 64n];
  const upwards = [-2, '9.75', '10.5', 2n ** 64n, 2n ** 64n + 1n, 'b9', 'b10'];
  expect(sorted(values)).toEqual([...upwards, null]);
  expect(sorted(values, 'en', 'descending')).toEqual([...upwards.toReversed(), null]);
});

test.each([
  ['en', ['-$1,000.00', '($90.00)', '$80.00', '$950.00', '$1,200.00', '$950K', '$1.2M', '$1B']],
  ['en', ['-20%', '−7%', '-5%', '+1%', '2.25%', '2.5%', '10 %']],
  ['en', ['1.200', '2', '1,100']],
  ['de', ['1,200', '2', '1.100']],
  ['de', [1.234, 2, 950]],
  ['de', ['0.5', '1.234', '2']],
  ['en', ['80,50 €', '950 €', '1.200 €']],
  ['en', ['512 B', '900 KB', '1.25 GB', '1.5 GiB']],
  ['en', ['900 ms', '1.25 s', '1.5 s', '2 min']],
  ['en', ['-20 °C', '-5 °C', '2.25 °C', '2.5 °C']],
  ['en', ['1.2.3', '1.9', '1.10', '2']],
  ['de', ['10.0.0.1', '192.168.1.9', '192.168.100.200', '200.1.1.1']],
  ['en', ['INV-2', 'INV-10', 'ORD-1']],
  ['en', ['2a', '2b', '10a']],
  ['en', ['2024-02-01', '2024-10-01', '2025-01-01']],
])('in %s, %j is ascending', (locale, values) => {
  expect(sorted(values.toReversed(), locale)).toEqual(values);
  expect(sorted(values, locale, 'descending')).toEqual(values.toReversed());
});

test.each([
  'en',
  'en-IN',
  'de',
  'de-CH',
  'fr',
  'es',
  'nl',
  'sv',
  'pl',
  'pt-BR',
  'tr',
  'ja',
  'zh',
  'he',
  'ar',
  'ar-EG',
  'fa',
])('what Intl writes in %s sorts by size', (locale) => {
  const numbers = [-1234567.5, -1200, -20, -5, 0, 2.25, 2.5, 80, 950, 1200, 15000, 1234567.5];
  const currencies = ['USD', 'EUR', 'CHF', 'SEK', 'PLN', 'BRL', 'EGP'];
  for (const options of [
    { signDisplay: 'always' },
    { style: 'percent' },
    { style: 'currency', currency: 'USD', currencySign: 'accounting' },
    ...currencies.map((currency) => ({ style: 'currency', currency })),
  ]) {
    const values = numbers.map(new Intl.NumberFormat(locale, options).format);
    expect(sorted(values.toReversed(), locale)).toEqual(values);
  }
});

test('one row past the limit is refused before the rows are read', () => {
  let reads = 0;
  const row = new Proxy(
    { ...Array(10).fill(0) },
    { ownKeys: (target) => (reads++, Reflect.ownKeys(target)) },
  );
  expect(() => file(Array(500_001).fill(row))).toThrow('more than 5000000 cells');
  expect(reads).toBe(1);
});

test('the order tells nothing about a secret', () => {
  const rows = [{ pin: 'zzzz' }, { pin: 'aaaa' }];
  expect(sortRows(rows, { key: 'pin', direction: 'ascending' }, secretsOf([rows], ['pin']), 'en')).toEqual([
    0, 1,
  ]);
});
