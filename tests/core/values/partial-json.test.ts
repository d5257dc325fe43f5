import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PartialJson } from '../../../src/core/values/partial-json';

function read(...pieces) {
  const parser = new PartialJson();
  return pieces.map((piece) => (parser.push(piece), parser.snapshot()));
}

/** Whether `part` says nothing that `whole` does not. */
function isStartOf(part, whole) {
  if (typeof part === 'string') return typeof whole === 'string' && whole.startsWith(part);
  if (typeof part !== 'object' || part === null) return Object.is(part, whole);
  return Object.keys(part).every((key) => Object.hasOwn(whole, key) && isStartOf(part[key], whole[key]));
}

const escapeAll = (json) =>
  json.replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

test('split at every position, it shows only a start of the value and ends as JSON.parse does', () => {
  const documents = fc
    .tuple(fc.jsonValue({ stringUnit: 'binary', maxDepth: 4 }), fc.constantFrom(0, 2), fc.boolean())
    .map(([value, indent, escaped]) =>
      (escaped ? escapeAll : String)(JSON.stringify({ value }, null, indent)),
    );
  fc.assert(
    fc.property(documents, (json) => {
      const whole = JSON.parse(json);
      for (let at = 1; at <= json.length; at++) {
        const [start, end] = read(json.slice(0, at), json.slice(at));
        if (!isStartOf(start, whole) || JSON.stringify(end) !== JSON.stringify(whole)) return false;
      }
      return true;
    }),
    { seed: 20261225, numRuns: 150 },
  );
});

test('no text makes it throw', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]":,\\u01e-.tn '), maxLength: 60 });
  fc.assert(
    fc.property(noise, (text) => void read(...text)),
    { seed: 7, numRuns: 1000 },
  );
});

test('shows a string as it grows, and a number only when whole', () => {
  expect(read('{"to":"bil', 'ling","amount":1', '20,')).toEqual([
    { to: 'bil' },
    { to: 'billing' },
    { to: 'billing', amount: 120 },
  ]);
});

test('`__proto__` is a key like any other', () => {
  const [value] = read('{"__proto__":{"admin":true}}');
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect(value.admin).toBeUndefined();
});
