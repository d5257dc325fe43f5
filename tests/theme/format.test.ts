import { expect, test } from 'vitest';
import { formatDuration } from '../../src/theme/format';

test.each([
  [320, 'en-US', '320 ms'],
  [999.6, 'en-US', '1.0 s'],
  [5000, 'en-US', '5.0 s'],
  [42_300, 'en-US', '42 s'],
  [59_600, 'en-US', '1 min 0 s'],
  [3_900_000, 'en-US', '1 h 5 min'],
  [5200, 'fr', '5,2 s'],
])('%d ms in %s reads %s', (ms, locale, text) => {
  expect(formatDuration(ms, locale)).toBe(text);
});
