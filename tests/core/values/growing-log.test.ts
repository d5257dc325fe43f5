import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { searchGrowingLog } from '../../../src/core/values/growing-log';
import { KnownValues } from '../../../src/core/values/known-values';
import { secretsOf } from '../../../src/core/values/secrets';
import { MASK } from '../../../src/core/values/sensitive';
import { cover } from '../../../src/core/values/spans';
import { atWork } from '../run/at-work';

afterEach(() => vi.restoreAllMocks());

const KEY = `-----BEGIN-----\n${'QUJDREVG\n'.repeat(1500)}-----END-----`;
const argumentsOf = () => ({ token: 'hunter2-abc', nested: { token: KEY }, pin: { token: '47' } });
const filler = (lines) => ' \x1b[32m✓\x1b[39m an ordinary line of output\n'.repeat(lines);

/** Masks the output of one running call, as often as it is asked to. */
function runningCall() {
  const args = argumentsOf();
  let searched;
  return (text, { droppedLines = 0 } = {}) => {
    searched = searchGrowingLog({ text, droppedLines }, secretsOf([args, text], ['token']), searched);
    return cover(text, searched.spans);
  };
}
const atOnce = (output) => runningCall()(output);

const PARTS = [
  filler(1),
  filler(100),
  filler(300),
  '\n',
  ' ',
  '"',
  '}',
  '47',
  'hunter2-abc',
  'hun\x1b[1mter2\x1b[22m-abc',
  `hunt${'\x1b[0m'.repeat(3000)}er2-abc`,
  KEY,
  ' token=fresh-1 ',
  ' fresh-1 ',
  '\n\x1b[1mtoken\x1b[22m: in colour\n',
  ' \x1b[1mtoken\x1b[22m="',
  ' "\x1b[1mtoken\x1b[22m":\n  {',
];

test('output that arrives in pieces is masked at every cut as it is when it comes at once', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.constantFrom(...PARTS), fc.nat()), { minLength: 8, maxLength: 16 }),
      (parts) => {
        const mask = runningCall();
        let output = '';
        for (const [part, cut] of parts) {
          for (const arrived of [output + part.slice(0, cut % part.length), output + part])
            expect(mask(arrived) === atOnce(arrived), JSON.stringify(arrived.slice(-60))).toBe(true);
          output += part;
        }
      },
    ),
    { seed: 3, numRuns: 20, endOnFailure: true },
  );
}, 120_000);

test('no part of a secret shows while it arrives letter by letter at the end of a long log', () => {
  const mask = runningCall();
  const start = filler(1000);
  for (let end = 1; end <= 'hunter2-abc'.length; end++)
    expect(mask(start + 'hunter2-abc'.slice(0, end)).slice(start.length)).toBe(MASK);
});

test('a value that is still open stays open through any length of colour codes', () => {
  const mask = runningCall();
  const output = `"\x1b[1mtoken\x1b[22m":\n {${'\x1b[0m'.repeat(5000)}`;
  mask(output);
  expect(mask(`${output}more of it`)).not.toContain('more');
});

test('a search does not resume inside a value, where it would take a quote for the start of another', () => {
  const mask = runningCall();
  let output = `"\x1b[1mtoken\x1b[22m":\n {"\x1b[1mtoken\x1b[22m="${filler(100)}}`;
  for (let piece = 0; piece < 20; piece++) {
    output += filler(20);
    expect(mask(output) === atOnce(output)).toBe(true);
  }
});

test('a secret that is named late is masked where it stood before', () => {
  const mask = runningCall();
  const output = `Got fresh-1\n${filler(1000)}`;
  expect(mask(output)).toContain('fresh-1');
  expect(mask(`${output}token=fresh-1\n`)).not.toContain('fresh-1');
});

test('masks keep their places while the oldest lines are dropped, through the middle of a secret too', () => {
  const mask = runningCall();
  let lines = `${filler(2)}${KEY}\n${filler(400)}Sent hunter2-abc.\n${filler(400)}`.split(/(?<=\n)/);
  mask(lines.join(''));
  for (let droppedLines = 300; droppedLines <= 1500; droppedLines += 300) {
    lines = [...lines.slice(300), 'One more line.\n'];
    const masked = mask(lines.join(''), { droppedLines });
    expect(masked.startsWith(`${MASK}\n${filler(400)}Sent ${MASK}.\n${filler(400)}One more`)).toBe(true);
  }
});

test('output that starts afresh is searched afresh', () => {
  const mask = runningCall();
  mask(filler(1000));
  expect(mask(`hunter2-abc ${filler(1000)}`)).toBe(`${MASK} ${filler(1000)}`);
});

test("a piece has only the end of a running call's long log searched", async () => {
  const tool = { sensitive: ['token'], parameters: z.object({ token: z.string() }) };
  const { handle, call } = await atWork(tool, { token: 'hunter2-abc' });
  handle.reportOutput(`hunter2-abc\n${filler(10_000)}`);
  call();
  const search = vi.spyOn(KnownValues.prototype, 'spansIn');
  handle.reportOutput('Done.\n');
  expect(call().output.startsWith(MASK)).toBe(true);
  expect(search.mock.calls.map(([text]) => text.length < 11_000)).toEqual([true]);
});
