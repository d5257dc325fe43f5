import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';
import { MASK } from '../../src/core/values/sensitive';
import { textOf } from '../../src/views/log-view/lay-out';
import { createPen } from '../../src/views/log-view/pen';
import { readAll, readTail } from '../../src/views/log-view/read-log';

const ESC = '\u001b';
const log = (text, droppedLines = 0) => ({ text, droppedLines, unfinished: false });
const read = (text, options = {}, dropped = 0) =>
  readTail(log(text, dropped), { count: 3, secrets: NO_SECRETS, createPen, ...options });

test.each([
  ['10%\r55%\r100%', '100%'],
  ['abcdef\rXY', 'XYcdef'],
  [`abcdef\r${ESC}[KXY`, 'XY'],
  [`abcdef${ESC}[2K${ESC}[1GXY`, 'XY'],
  ['ab\b\b\bc', 'cb'],
  ['one\r\n\r\ntwo\r\n', 'one\n\ntwo'],
  [`${ESC}[8mhidden${ESC}[2J${ESC}[?25l`, 'hidden'],
  [`${ESC}]8;;https://example.com\u0007docs${ESC}]8;;\u0007`, 'docs'],
  [`a${ESC}[999999999Gb`, 'ab'],
  [`half${ESC}[3`, 'half'],
])('%j reads as %j', (text, shown) => {
  expect(readAll(log(text), NO_SECRETS)).toBe(shown);
});

test.each([
  ['31', 'red'],
  ['92', 'green'],
  ['33', 'yellow'],
  ['34', 'blue'],
  ['35', 'magenta'],
  ['36', 'cyan'],
  ['90', 'gray'],
  ['30', undefined],
  ['38;2;255;255;255', undefined],
  ['38;5;196', 'red'],
  ['38:2::0:200:0', 'green'],
])('the colour %s is %s, a thousand lines later too', (code, color) => {
  const { lines, earlier } = read(`${ESC}[${code}m${'line\n'.repeat(1000)}`);
  expect(lines[2][0].look?.color).toBe(color);
  expect(earlier).toBe(997);
});

test('a log read piece by piece equals the log read at once', () => {
  const piece = fc.constantFrom(
    'a',
    'bc',
    '\n',
    '\n',
    '\r',
    '\b',
    `${ESC}[31m`,
    `${ESC}[1m`,
    `${ESC}[`,
    '0m',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      let [text, bookmark] = ['', undefined];
      for (const next of pieces) {
        const tail = read((text += next), { bookmark });
        bookmark = tail.bookmark;
        expect(tail).toEqual(read(text));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a new piece reads as much at line 100,000 as at line 100, also while old lines are dropped', () => {
  const [short, long] = [100, 100_000].map((count) => {
    const text = `${ESC}[32mok\n`.repeat(count);
    const { bookmark } = read(text);
    const spies = [vi.spyOn(String.prototype, 'matchAll'), vi.spyOn(String.prototype, 'split')];
    const { earlier } = read(`${text.slice(8)}new\n`, { bookmark }, 1);
    const characters = spies.flatMap((spy) => spy.mock.contexts).join('').length;
    for (const spy of spies) spy.mockRestore();
    expect(earlier).toBe(count - 3);
    return characters;
  });
  expect(short).toBeGreaterThan(0);
  expect(long).toBe(short);
});

test('of one endless line only the end is drawn, and the rest counts as earlier', () => {
  const { lines, earlier } = read('x'.repeat(1_000_000));
  expect([textOf(lines[0]).length, earlier]).toEqual([1200, 1]);
});

test.each([
  ['colour codes', `key sk-li${ESC}[1mve-1234 ok`, `key ${MASK} ok`],
  ['a backspace', 'key sk-liX\bve-1234 ok', `key ${MASK} ok`],
  ['a rewrite', 'key XXXXXve-1234 ok\rkey sk-li', `key ${MASK} ok`],
  ['a rewrite of its start', 'sk-live-1234\rX', `X${MASK.slice(1)}`],
])('a secret is masked through %s', (_name, text, shown) => {
  const secrets = secretsOf([{ token: 'sk-live-1234' }], ['token']);
  const { lines, hasMask } = read(text, { secrets });
  expect([lines.map(textOf), hasMask]).toEqual([[shown], true]);
});

test.each(['\n', '\r\n'])('a secret that begins above the tail is masked, with %j line ends', (end) => {
  const key = ['first', 'second', 'third', 'fourth', 'fifth'];
  const secrets = secretsOf([{ token: key.join('\n') }], ['token']);
  const { lines } = read(`${'line\n'.repeat(5000)}${key.join(end)}\ndone`, { secrets });
  expect(lines.map(textOf)).toEqual(['line', MASK, 'done']);
});
