import { expect, test } from 'vitest';
import { readOptions } from '../bench/lib/options.js';

test('the name of a pair chooses both of its sizes', () => {
  const { scenarios } = readOptions(['--scenarios', 'log,diff-large,leaks']);
  expect(scenarios).toEqual(['log-small', 'log-large', 'diff-large', 'leaks']);
});

test.each([
  ['--scenarios logs', 'There is no scenario "logs"'],
  ['--contenders nobody', 'There is no contender "nobody"'],
  ['--rounds 0', '--rounds takes a whole number'],
  ['--patience soon', '--patience takes a whole number'],
  ['--publish --scenarios log', '--publish needs a full run'],
])('%s is refused', (args, message) => {
  expect(() => readOptions(args.split(' '))).toThrow(message);
});
