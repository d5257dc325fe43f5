import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maskInput } from '../../../src/core/values/mask-sensitive';
import { secretsOf } from '../../../src/core/values/secrets';
import { MASK } from '../../../src/core/values/sensitive';

const mask = (text, source?, options?) =>
  secretsOf([source], ['token', 'Authorization'], options).mask(text).replaceAll(MASK, '#');

describe('a sensitive key inside a text', () => {
  test.each([
    ['{"token":"abc-123","n":1}', '{"token":"#","n":1}'],
    ['Got { "Token" : 1234 }.', 'Got { "Token" : # }.'],
    ['{"token":{"a":["}"],"b":2},"n":1}', '{"token":#,"n":1}'],
    ['{"token":"a\\"b\\\\","n":1}', '{"token":"#","n":1}'],
    ['{"token":"cut sho', '{"token":"#'],
    ["{'token': 'abc', 'n': 1}", "{'token': '#', 'n': 1}"],
    ['{ n: 1, token: swordfish }', '{ n: 1, token: # }'],
    ['[["accept","*"],["token","abc"]]', '[["accept","*"],["token","#"]]'],
    ['GET /a?token=abc-123&page=2', 'GET /a?token=#&page=2'],
    ['export TOKEN="a b"; run', 'export TOKEN="#"; run'],
    ['login --token abc --force', 'login --token # --force'],
    ['Host: a\r\nAuthorization: Digest a=1, b=2\r\nAccept: *', 'Host: a\r\nAuthorization: #\r\nAccept: *'],
    ['curl -H "Authorization: Bearer abc" /a', 'curl -H "Authorization: #" /a'],
    ['<token>abc</token>', '<token>#</token>'],
    ['Invalid token: abc-123', 'Invalid token: #'],
  ])('%s', (text, masked) => expect(mask(text)).toBe(masked));

  test.each(['Invalid token: expired.', 'The token is old', 'tokens=5 max_token=6', '["token","email"]'])(
    'leaves %s alone',
    (text) => expect(mask(text)).toBe(text),
  );

  test('a value of megabytes, which itself repeats the key, is one mask', () => {
    const text = 'token='.repeat(1_500_000);
    expect(mask(text, { text }).slice(0, 20)).toBe('#');
  });

  test.each(['<token>', 'token: ', '{token: ', '"token: ', 'Bad token: ', '--token '])(
    'a value of megabytes after %j is one mask',
    (lead) => {
      const text = lead + 'a'.repeat(9_000_000);
      expect(mask(text, { text }).slice(0, 20)).toBe(`${lead}#`);
    },
  );

  test('JSON is masked at any depth of nesting in strings, and stays JSON', () => {
    const nest = (token, depth) => {
      let text = JSON.stringify({ token, n: 1 });
      for (let level = 0; level < depth; level++) text = JSON.stringify({ body: text });
      return text;
    };
    const secret = fc.string({ unit: fc.constantFrom(...'a"\'\\\n{}:, '), minLength: 1 });
    fc.assert(
      fc.property(secret, fc.nat(3), (token, depth) => {
        expect(mask(nest(token, depth))).toBe(nest('#', depth));
      }),
      { seed: 1 },
    );
  });
});

describe('a secret that a text quotes', () => {
  const shared = { id: 'abc-123' };

  test.each([
    ['a field', { a: [{ token: 'abc-123' }] }],
    ['an object under the key', { open: shared, token: shared }],
    ['a pair', [['token', 'abc-123']]],
    ['a named value', [{ name: 'Token', value: 'abc-123' }]],
    ['Headers', new Headers({ authorization: 'Bearer abc-123' })],
    ['JSON text', '{"token":{"id":"abc-123"}}'],
    ['a URL', { url: '/?token=abc%2D123' }],
    ['a field beside a huge sparse list', { holes: Array(2 ** 31), auth: { token: 'abc-123' } }],
  ])('is found in %s', (_name, source) => expect(mask('Saw abc-123.', source)).toBe('Saw #.'));

  test('is found as JSON, a URL and a form write it', () => {
    expect(mask('a \\"b a%20%22b a+%22b', { token: 'a "b' })).toBe('# # #');
  });

  test('a short one is masked only where it stands alone', () => {
    expect(mask('5 got a 503 in é5', { token: 5 })).toBe('# got a 503 in é5');
  });

  test('secrets that overlap leave nothing of either', () => {
    expect(mask('<abcdefghi>', { token: ['abcdef', 'defghi'] })).toBe('<#>');
  });

  test('a text that is still arriving does not show the start of one', () => {
    expect(mask('use abc-1', { token: 'abc-123' }, { growing: true })).toBe('use #');
    expect(mask('use abc-1', { token: 'abc-123' })).toBe('use abc-1');
  });

  test('a text that nearly holds a huge secret everywhere is masked rather than searched for ever', () => {
    const masked = mask('a'.repeat(400_000), { token: `${'a'.repeat(200_000)}b` });
    expect(masked.slice(-2)).toBe('a#');
  });
});

describe('maskInput', () => {
  test('masks keys, and their values in other texts, numbers and keys', () => {
    const input = { token: 1234, note: 'pin 1234', again: 1234, by: { 1234: 1 }, at: new Date(0), n: 7 };
    expect(maskInput(input, ['token'])).toEqual({
      token: MASK,
      note: `pin ${MASK}`,
      again: MASK,
      by: { [MASK]: 1 },
      at: '1970-01-01T00:00:00.000Z',
      n: 7,
    });
  });

  test('masks all of an input that is not JSON, where any key is sensitive', () => {
    expect(maskInput('{token hush', ['token'])).toBe(MASK);
    expect(maskInput('{token hush')).toBe('{token hush');
  });
});
