import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyText } from '../../../src/core/values/copy-text';
import { NO_SECRETS, secretsOf } from '../../../src/core/values/secrets';

const copy = (value) => copyText(value, NO_SECRETS);

test('JSON is copied as JSON that reads back the same', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      expect(JSON.parse(copy([value]))).toEqual([value]);
    }),
    { seed: 1 },
  );
});

test('a value that JSON lacks is not turned into a string or a null', () => {
  expect(copy(-0)).toBe('-0');
  expect(copy([NaN, undefined, 12n]).replace(/\s/g, '')).toBe('[NaN,undefined,12n]');
});

test('keys that read the same as text are all kept, as JSON', () => {
  const pairs = [
    [1, 'a'],
    ['1', 'b'],
    [null, 'c'],
    ['null', 'd'],
  ];
  expect(JSON.parse(copy({ map: new Map(pairs) }))).toEqual({ map: pairs });
  expect(
    JSON.parse(
      copy(
        new Map([
          [1, 'a'],
          [2, 'b'],
        ]),
      ),
    ),
  ).toEqual({ 1: 'a', 2: 'b' });
});

test('a Map that is written as pairs still masks its secrets, and ends at a cycle', () => {
  const map = new Map([
    [1, 'a'],
    ['1', 'b'],
    ['token', 7],
  ]);
  map.set('self', map);
  expect(JSON.parse(copyText(map, secretsOf([], ['token']))).slice(2)).toEqual([
    ['token', '••••••••'],
    ['self', '[Circular]'],
  ]);
});

test('keys that differ only in a secret are all kept', () => {
  const secrets = secretsOf([{ token: ['sk-live-1', 'sk-live-2'] }], ['token']);
  expect(JSON.parse(copyText({ 'sk-live-1': 1, 'sk-live-2': 2 }, secrets))).toEqual({
    '••••••••': 1,
    '•••••••• 2': 2,
  });
});

test('an object that many rows share is written for each', () => {
  const author = { name: 'A', team: 'Billing', active: true };
  const rows = Array.from({ length: 10_000 }, (_, id) => ({ id, author }));
  expect(copy(rows)).toBe(JSON.stringify(rows, null, 2));
});

function linked() {
  const posts = Array.from({ length: 6 }, (_, id) => ({ title: `post ${id}` }));
  const tags = Array.from({ length: 5 }, (_, id) => ({ name: `tag ${id}`, posts: [...posts] }));
  for (const post of posts) post.tags = [...tags];
  return posts;
}

class Endless {
  *[Symbol.iterator]() {
    for (;;) yield 1;
  }
}

const chain = () => Object.defineProperty({}, 'next', { enumerable: true, get: chain });

test.each([
  ['objects that link to each other', linked, '[Repeated object left out]'],
  [
    'a list that doubles',
    () =>
      Array(60)
        .fill(0)
        .reduce((inner) => [inner, inner], 0),
    '[Repeated object left out]',
  ],
  ['an endless iterable', () => new Endless(), '[Items after the first 10000 left out]'],
  ['an endless chain of getters', chain, '[Nested deeper than 250 levels]'],
  ['a huge sparse list', () => Array(2 ** 31), '[2147473648 more left out]'],
])('%s is cut short, with a note', (_name, make, note) => {
  const text = copy({ value: make(), last: 'kept' });
  expect(text.length).toBeLessThan(1_000_000);
  expect(text.includes(note)).toBe(true);
  expect(text.slice(-16)).toBe('"last": "kept"\n}');
});
