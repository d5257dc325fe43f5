import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { MarkedText } from '../../../src/primitives/exact-text/marked-text';
import { outline } from '../../../src/primitives/value-view/outline';
import { copyText } from '../../../src/core/values/copy-text';
import { NO_SECRETS, secretsOf } from '../../../src/core/values/secrets';
import { ValueView } from '../../../src/primitives/value-view/value-view';
import { humanise } from '../../../src/primitives/value-view/words';

const html = (value: unknown, sensitive?: string[]) =>
  renderToStaticMarkup(createElement(ValueView, { value, sensitive }));
const textOf = (markup: string) => markup.replace(/<[^>]+>/g, '').replaceAll('&quot;', '"');
const shown = (value: unknown) => textOf(html(value));
const exact = (text: string) => textOf(renderToStaticMarkup(createElement(MarkedText, { children: text })));

function revoked() {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  return proxy;
}

function nested(depth: number, wrap: (inner: unknown) => unknown) {
  let value: unknown = 'core';
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

class Account {
  constructor(public token: string) {}
}

describe('what a value reads as', () => {
  const cycle: Record<string, unknown> = {};
  cycle.self = cycle;
  const shared = { n: 1 };

  test.each<[() => unknown, string]>([
    [() => 0, '0'],
    [() => -0, '-0'],
    [() => 1234567.000001, '1234567.000001'],
    [() => '1', '"1"'],
    [() => false, 'false'],
    [() => 'false', '"false"'],
    [() => '', '""'],
    [() => '""', '""""'],
    [() => 'a ', '"a "'],
    [() => '2025-03-01', '2025-03-01'],
    [() => null, 'null'],
    [() => undefined, 'undefined'],
    [() => [], '[]'],
    [() => ({}), '{}'],
    [() => 12n, '12n'],
    [() => new Date(0), '1970-01-01T00:00:00.000Z Date'],
    [() => new Date(NaN), 'Invalid Date Date'],
    [() => new Uint8Array([1, 255]), '01 ff Uint8Array · 2 bytes'],
    [() => new Map<unknown, string>().set(1, 'a').set('1', 'b'), 'Map · 2 items1a"1"b'],
    [() => new Set(['a']), 'Set · 1 itema'],
    [() => new TypeError('no'), 'TypeError · 2 fieldsNameTypeErrorMessageno'],
    [() => new Account('t'), 'Account · 1 fieldTokent'],
    [() => /a+/g, '/a+/g RegExp'],
    [() => cycle, 'Self[Circular]'],
    [() => [shared, shared], '2 rowsN11'],
    [
      () => Object.defineProperty({}, 'a', { enumerable: true, get: () => JSON.parse('') }),
      'A[Unreadable: Unexpected end of JSON input]',
    ],
  ])('%s', (make, text) => expect(shown(make())).toBe(text));

  test('a revoked proxy is unreadable', () => expect(shown({ a: revoked() })).toContain('[Unreadable: '));

  test('showing an iterator does not use it up', () => {
    const iterator = (function* () {
      yield 1;
    })();
    html({ iterator });
    expect([...iterator]).toEqual([1]);
  });

  test('a table has a column for every key of every row', () => {
    expect(html([{ a: 1 }, { b: 2 }]).match(/<th /g)).toHaveLength(2);
  });

  test('different keys never share a label', () => {
    expect(humanise(['inviteToken', 'baseURL', 'send_at', '_id'])).toEqual([
      'Invite token',
      'Base URL',
      'Send at',
      '_id',
    ]);
    const key = fc.string({ unit: fc.constantFrom('a', 'A', 'b', 'B', '_', ' '), maxLength: 4 });
    fc.assert(
      fc.property(
        fc.uniqueArray(key, { maxLength: 60, size: 'max' }),
        (keys) => new Set(humanise(keys)).size === keys.length,
      ),
      { seed: 1 },
    );
  });
});

describe('MarkedText', () => {
  test.each(['👨‍👩‍👧', '👩🏽‍💻', '❤️', '🏳️‍🌈', '⛹🏽‍♀️', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'می\u200cخواهم', 'مرحبا', 'क्\u200dष', 'a\r\n\tb'])(
    'leaves %s alone',
    (text) => expect(exact(text)).toBe(text),
  );

  test.each([
    ['a\u202eb', 'aU+202Eb'],
    ['a\u200db', 'aU+200Db'],
    ['a\rb\0', 'aU+000DbU+0000'],
    ['\u3164', 'U+3164'],
    ['\ud800', 'U+D800'],
    ['😀\u{e0041}', '😀U+E0041'],
    ['❤\ufe0f\ufe0f', '❤\ufe0fU+FE0F'],
    ['م\u200c\u200c', 'م\u200cU+200C'],
  ])('marks case %#', (text, marked) => expect(exact(text)).toBe(marked));
});

describe('bounds', () => {
  test('only what is shown is read', () => {
    const readsFor = (length: number) => {
      let reads = 0;
      const rows = Array.from({ length }, (_, id) => ({ id, name: 'row' }));
      html(new Proxy(rows, { get: (...args) => (reads++, Reflect.get(...args)) }));
      return reads;
    };
    expect(readsFor(100_000)).toBe(readsFor(1000));
  });

  test.each([
    ['wide and deep', () => nested(10, (inner) => Array(50).fill(inner))],
    ['10,000 objects deep', () => nested(10_000, (inner) => ({ inner }))],
    ['10,000 lists deep', () => nested(10_000, (inner) => [inner])],
    ['many long texts', () => Array(1000).fill('x'.repeat(100_000))],
    ['a long key', () => ({ ['k'.repeat(1e6)]: 1 })],
    ['binary', () => new Uint8Array(1e7)],
  ])('%s stays small', (_name, make) => expect(shown(make()).length).toBeLessThan(40_000));

  test('a long text leaves room for the keys after it, and says what is left', () => {
    expect(shown({ body: 'x'.repeat(100_000), bcc: 'audit@example.com' })).toMatch(
      /x…Show more \(96,000 characters left\)Bccaudit@example.com$/,
    );
  });

  test('a few requests reach the end of a long list', () => {
    expect(outline(Array(10_000).fill(0), NO_SECRETS, Array(7).fill('')).root.shown).toBe(10_000);
  });
});

test.each<[string, unknown]>([
  ['a field', { Token: 'hush' }],
  ['a table', [{ token: 'hush' }]],
  ['a tree', { a: { b: [{ token: { c: 'hush' } }] } }],
  ['a Map', { a: new Map([['token', 'hush']]) }],
  ['a key of a Map', new Map([[{ token: 'hush' }, 1]])],
  ['a Set', new Set([{ token: ['hush'] }])],
  ['Headers', { headers: new Headers({ token: 'hush' }) }],
  ['an instance', new Account('hush')],
  ['an error’s cause', new Error('no', { cause: { token: 'hush' } })],
])('a sensitive key in %s is in neither the page nor a copy', (_name, value) => {
  expect(html(value)).toContain('hush');
  expect(html(value, ['token'])).not.toContain('hush');
  expect(copyText(value, NO_SECRETS)).toContain('hush');
  expect(copyText(value, secretsOf([value], ['token']))).not.toContain('hush');
});

test('no value throws, shown or copied', () => {
  const anything = fc.anything({
    withBigInt: true,
    withBoxedValues: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withNullPrototype: true,
    withSparseArray: true,
    withTypedArray: true,
    withObjectString: true,
    stringUnit: 'binary',
    maxDepth: 3,
  });
  const fail = () => {
    throw new Error('no');
  };
  const awkward = fc.constantFrom<() => unknown>(
    revoked,
    () => Symbol('s'),
    () => fail,
    () => new Proxy({}, { ownKeys: fail }),
    () => new Proxy([1], { get: fail }),
    () => new Proxy(new Map([[1, 2]]), {}),
    () => new Map([[Symbol('k'), 1]]),
    () => Object.create(Date.prototype),
    () => Object.create({ toJSON: fail }),
    () => Object.create(Object.create({}, { constructor: { value: null } })),
    () => new WeakMap(),
  );
  fc.assert(
    fc.property(anything, awkward, (value, make) => {
      for (const whole of [value, make(), { value, odd: make() }, [{ value }, { value: make() }]]) {
        expect(shown(whole)).not.toBe('');
        expect(copyText(whole, secretsOf([whole], ['a']))).toBeTypeOf('string');
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
