import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toFields } from '../../../src/primitives/fields/fields';
import { localNumber } from '../../../src/primitives/fields/numbers';
import { readField } from '../../../src/primitives/fields/read-form';

const [field] = toFields(
  { amount: 1.234 },
  { properties: { amount: { type: 'number' } }, required: ['amount'] },
);

function read(text, locale) {
  const { value, problem } = readField(field, { text, picked: undefined, locale });
  return problem ?? value;
}

test.each([
  ['de-DE', '1.500', 1500],
  ['de-DE', '9,99', 9.99],
  ['de-DE', '1.234', 1234],
  ['de-DE', '-1.234.567,5', -1234567.5],
  ['de-DE', '1,500', 1.5],
  ['de-DE', '1.5', 1.5],
  ['de-DE', '0.500', 0.5],
  ['de-DE', '1,500.25', 'enterNumber'],
  ['de-DE', '1.50.0', 'enterNumber'],
  ['de-CH', "1'500.5", 1500.5],
  ['de-CH', '1,500', 'enterNumber'],
  ['fr', '1 500,5', 1500.5],
  ['fr', '1.500', 'enterNumber'],
  ['es', '1.500', 1500],
  ['en', '1,500', 1500],
  ['en', '1.500', 1.5],
  ['en', '9,99', 'enterNumber'],
  ['en', '0,500', 'enterNumber'],
  ['en', '1,5000', 'enterNumber'],
  ['en', '1 5', 'enterNumber'],
  ['en', '10²', 'enterNumber'],
  ['en', '0x10', 'enterNumber'],
  ['en', ' 1e3 ', 1000],
  ['en-IN', '12,34,567', 1234567],
  ['ar', '١٬٥٠٠٫٥', 1500.5],
  ['ja', '－１，５００．５', -1500.5],
  ['en', '9007199254740993', 'invalidNumber'],
  ['en', '', 'answerMissing'],
])('in %s, "%s" reads as %s', (locale, text, expected) => {
  expect(read(text, locale)).toBe(expected);
});

test('a number is read back as Intl writes it, and as the box shows it', () => {
  const locales =
    'en de de-AT de-CH fr fr-CH es pt-BR it sv ru hi-u-nu-deva bn ar ar-EG ar-MA fa ja zh'.split(' ');
  fc.assert(
    fc.property(
      fc.constantFrom(...locales),
      fc.integer({ min: -1e12, max: 1e12 }),
      fc.nat(4),
      (locale, digits, places) => {
        const value = digits / 10 ** places;
        expect(read(value.toLocaleString(locale, { maximumFractionDigits: 4 }), locale)).toBe(value);
        expect(read(localNumber(String(value), locale), locale)).toBe(value);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});
