import { readdirSync, readFileSync } from 'node:fs';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { appendToLog } from '../../src/core/call/log';
import { NO_SECRETS, secretsOf } from '../../src/core/values/secrets';
import { MASK } from '../../src/core/values/sensitive';
import { textOf } from '../../src/views/log-view/draw-rows';
import { createLogReader, readAll } from '../../src/views/log-view/read-log';

const ESC = '\u001b';
const log = (text, droppedLines = 0) => ({ text, droppedLines, unfinished: false });
const read = (text, { reader = createLogReader(), ...options } = {}, dropped = 0) =>
  reader(log(text, dropped), { count: 3, secrets: NO_SECRETS, ...options });
const trimmed = (lines) =>
  lines
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
const ours = (text) => trimmed(readAll(log(text), NO_SECRETS).split('\n'));

async function inTerminal(text, rows = 24) {
  const terminal = new xterm.Terminal({ cols: 300, rows, convertEol: true, allowProposedApi: true });
  await new Promise((resolve) => terminal.write(text, resolve));
  const { active } = terminal.buffer;
  return trimmed(Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString()));
}

/** Updates a row as docker does: it goes up to it, rewrites it, and comes down again. */
const update = (up, text) => `${ESC}[${up}A${ESC}[2K\r${text}\r${ESC}[${up}B`;
const PUSH = `a: Preparing\nb: Preparing\n${update(2, 'a: Pushed')}${update(1, 'b: Pushing').repeat(5000)}`;

test.each([
  ['10%\r55%\r100%', '100%'],
  ['abcdef\rXY', 'XYcdef'],
  [`abcdef\r${ESC}[KXY`, 'XY'],
  [`abcdef${ESC}[2K${ESC}[1GXY`, 'XY'],
  ['ab\b\b\bc', 'cb'],
  ['one\r\n\r\ntwo\r\n', 'one\n\ntwo'],
  [`${ESC}[8mhidden${ESC}[2J${ESC}[?25l`, 'hidden'],
  [`${ESC}]8;;https://example.com\u0007docs${ESC}]8;;\u0007`, 'docs'],
  [`a${ESC}[999999999Gb`, `a${' '.repeat(498)}b`],
  [`10${ESC}[5C20`, '10     20'],
  [`${PUSH}${update(1, 'b: Pushed')}done`, 'a: Pushed\nb: Pushed\ndone'],
  ['a\tb\r\n', 'a\tb'],
  ['done....\r完成', '完成....'],
  ['xx.\re\u0301', 'e\u0301x.'],
  [`built\n${ESC}[H${ESC}[2Jframe 1\n${ESC}[H${ESC}[Jframe 2\n${ESC}cframe 3`, 'built\nframe 3'],
  [`before\n${ESC}[?1049h${ESC}[5;5Heditor${ESC}[?1049lafter`, 'before\nafter'],
  [`a\n${ESC}7${ESC}[0;23r${ESC}8${ESC}7${ESC}[24;0f40%${ESC}8b\n`, 'a\nb\n40%'],
  [`a${ESC}(B${ESC}[m\u000fb${ESC}[>4;2m${ESC}[2 q`, 'ab'],
  [`half${ESC}]8;;https://exa`, 'half'],
  [`half${ESC}[3`, 'half'],
])('case %# reads as a terminal shows it', (text, shown) => {
  expect(readAll(log(text), NO_SECRETS)).toBe(shown);
});

const RECORDED = new URL('./recorded-logs/', import.meta.url);

test.each(readdirSync(RECORDED).filter((name) => name.endsWith('.txt')))(
  'the recording %s reads as in xterm.js, and shows no code at any cut',
  async (name) => {
    const text = readFileSync(new URL(name, RECORDED), 'utf8');
    expect(ours(text)).toBe(await inTerminal(text));
    const reader = createLogReader();
    for (let end = 1; end <= text.length; end++)
      expect(read(text.slice(0, end), { reader }).lines.map(textOf).join('')).not.toMatch(/[^\P{Cc}\t]/u);
  },
);

const MOVES = fc.oneof(
  fc.constantFrom('a', 'bcd', 'efghij', '漢', '\n', '\n', '\r', '\b', `${ESC}7x${ESC}8`),
  fc
    .tuple(fc.constantFrom('', 1, 2, 5), fc.constantFrom(...'ABCDEFGXP@LMd'))
    .map((code) => `${ESC}[${code.join('')}`),
  fc.constantFrom('K', '1K', '2K', 'J', '2;3H', '4;1f', '31m').map((code) => `${ESC}[${code}`),
);

test('any moves and erasures give what xterm.js shows', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(MOVES, { maxLength: 18, size: 'max' }), async (moves) => {
      expect(ours(moves.join(''))).toBe(await inTerminal(moves.join(''), 100));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test('a status that was written long before the tail stays, with no earlier lines', () => {
  const { lines, earlier } = read(PUSH);
  expect([lines.map(textOf), earlier]).toEqual([['a: Pushed', 'b: Pushing'], 0]);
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
    '2A',
    'K',
    '\ud83d\ude00',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
      const reader = createLogReader();
      const whole = pieces.join('');
      for (let end = 0; end <= whole.length; end++)
        expect(read(whole.slice(0, end), { reader })).toEqual(read(whole.slice(0, end)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a new piece reads as much at line 100,000 as at line 100, also while old lines are dropped', () => {
  const [short, long] = [100, 100_000].map((count) => {
    const text = `${ESC}[32mok\n`.repeat(count);
    const reader = createLogReader();
    read(text, { reader });
    const spies = [vi.spyOn(String.prototype, 'matchAll'), vi.spyOn(String.prototype, 'split')];
    const { earlier } = read(`${text.slice(8)}new\n`, { reader }, 1);
    const characters = spies.flatMap((spy) => spy.mock.contexts).join('').length;
    for (const spy of spies) spy.mockRestore();
    expect(earlier).toBe(count - 3);
    return characters;
  });
  expect(short).toBeGreaterThan(0);
  expect(long).toBe(short);
});

test('a progress bar that outgrows what a call keeps is still read piece by piece', () => {
  const frames = (from, to) => Array.from({ length: to - from }, (_, at) => `\rframe ${from + at}`).join('');
  const reader = createLogReader();
  const full = appendToLog(undefined, frames(0, 100_000));
  read(full.text, { reader }, full.droppedLines);
  const next = appendToLog(full, frames(100_000, 100_001));
  const spy = vi.spyOn(String.prototype, 'matchAll');
  const { lines } = read(next.text, { reader }, next.droppedLines);
  const played = spy.mock.contexts.join('');
  spy.mockRestore();
  expect([lines.map(textOf), played]).toEqual([['frame 100000'], '\rframe 100000']);
});

test('lines that were dropped leave the screen, and another text starts a new one', () => {
  const reader = createLogReader();
  const shown = (text, dropped) => read(text, { reader }, dropped).lines.map(textOf);
  expect(shown('a\n\nb\n', 0)).toEqual(['a', '', 'b']);
  expect(shown('\nb\n', 1)).toEqual(['', 'b']);
  expect(shown('other\n', 1)).toEqual(['other']);
});

test('of one endless line only the end is drawn, and the rest counts as earlier', () => {
  const { lines, earlier } = read('x'.repeat(1_000_000));
  expect([textOf(lines[0]).length, earlier]).toEqual([1200, 1]);
});

test.each([
  ['colour codes', `key sk-li${ESC}[1mve-1234 ok`, `key ${MASK} ok`],
  ['a backspace', 'key sk-liX\bve-1234 ok', `key ${MASK} ok`],
  ['a rewrite', 'key XXXXXve-1234 ok\rkey sk-li', `key ${MASK} ok`],
  ['a rewrite of its start', 'sk-live-1234\rX', `X${MASK}`],
  ['a move up', `XXXXXve-1234\n${ESC}[Ask-li`, MASK],
  ['a move to the right', `sk-li${ESC}[1Cve-1234`, `${MASK} ${MASK}`],
  [
    'a rewrite long after it',
    `sk-live-1234\n${update(1, '').replace('2K', 'C').repeat(9000)}${ESC}[AX`,
    `X${MASK}`,
  ],
])('a secret is masked through %s', (_name, text, shown) => {
  const secrets = secretsOf([{ token: 'sk-live-1234' }], ['token']);
  const { lines, hasMask } = read(text, { secrets });
  expect([lines.map(textOf), hasMask]).toEqual([[shown], true]);
});

test.each(['\n', '\r\n'])('a secret that begins above the tail is masked, with %j line ends', (end) => {
  const key = ['first', 'second', 'third', 'fourth', 'fifth'];
  const secrets = secretsOf([{ token: key.join('\n') }], ['token']);
  const { lines } = read(`${'line\n'.repeat(5000)}${key.join(end)}\ndone`, { secrets });
  expect(lines.map(textOf)).toEqual([MASK, MASK, 'done']);
});
