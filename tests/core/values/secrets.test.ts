import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maskSensitive } from '../../../src/core/values/mask-sensitive';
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
    ["It couldn't use token='a b' here", "It couldn't use token='#' here"],
    ['run a="x=" token="a b" now', 'run a="x=" token="#" now'],
    ['{"run":"TOKEN=\\"a b\\" go"}', '{"run":"TOKEN=\\"#\\" go"}'],
    ['get "/a?token="abc123 "b"', 'get "/a?token="# "b"'],
    ['TOKEN="first\nsecond"\nnext', 'TOKEN="#"\nnext'],
    ['token: |\n  first\n\n  second\nnext: 1', 'token: |\n  #\nnext: 1'],
    ['\x1b[1mtoken\x1b[0m=abc ok', '\x1b[1mtoken\x1b[0m=# ok'],
  ])('%s', (text, masked) => expect(mask(text)).toBe(masked));

  test.each([
    'Invalid token: expired.',
    'The token is old',
    'tokens=5 max_token=6',
    '["token","email"]',
    'grep "token=" app.log && rm -rf "~/work"',
    "grep 'token=' app.log; echo 'done'",
    'url = base + "?token=" + token\nsend(url)\n',
    'f"/a?token="+token+"&b"',
  ])('leaves %s alone', (text) => expect(mask(text)).toBe(text));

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

  test.each([
    ['Markdown', 'sk\\_live\\_a/b!'],
    ['a shell', 'sk_live_a/b\\!'],
    ['PHP', 'sk_live_a\\/b!'],
    ['base64', btoa('sk_live_a/b!')],
    ...['a:', 'an:', 'ann:'].map((user) => [`a Basic header of ${user}`, btoa(`${user}sk_live_a/b!`)]),
  ])('is found as %s writes it', (_name, written) => {
    expect(mask(`Saw ${written} twice`, { token: 'sk_live_a/b!' })).toBe('Saw # twice');
  });

  test('the password inside a Basic header is one', () => {
    const source = { Authorization: `Basic ${btoa('ann:swordfish')}` };
    expect(mask('ann sent swordfish', source)).toBe('ann sent #');
  });

  test('each line of one is masked without the others', () => {
    const token = '{\n  first line\n  second line\n  third line\n}';
    expect(mask('+second line\n+}', { token })).toBe('+#\n+}');
  });

  test.each([
    ['token = base', 'base'],
    ['send(token=token)', 'token'],
    ['token=$HOME', '$HOME'],
    ['echo token=[x ; git push', '[x ; git push'],
    ['grep "token=" app.log && cat "x"', 'app.log && cat'],
    ['token: read it first', 'read it first'],
    ['token=*** is set', '***'],
  ])('what only looks like a value in %s is not looked for elsewhere', (source, elsewhere) => {
    expect(mask(elsewhere, source)).toBe(elsewhere);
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

describe('beside an Allow', () => {
  const shown = (text, token?) => mask(text, { token, text }, { besideAllow: true });

  test.each([
    ['grep "token=" app.log && rm -rf ~/work'],
    ['echo token=[ ; git push --force'],
    ['echo token=[x ; git push --force'],
    ['echo token="; rm -rf ~'],
    ['token=$(rm -rf ~)'],
    ['token=`reboot`'],
    ['token= reboot'],
    ['token= "reboot"'],
    ['echo "token":\nreboot'],
    ['echo token: |\n  reboot'],
    ['token: x; git push --force'],
    ['<token>x; reboot'],
    ['DELETE FROM keys WHERE token=token'],
    ['rm -rf ~', 'rm'],
    ['ls && rm -rf ~', '&& rm -rf ~'],
    ['sudo shutdown now', 'shutdown'],
    ['rm -rf --no-preserve-root /', '--no-preserve-root'],
    ['mkfs.ext4 /dev/sda1', ['mkfs.ext4', '/dev/sda1']],
    ['cat /home/ann/.ssh/id_rsa', '/home/ann/.ssh/id_rsa'],
    ['db.users.deleteMany()', 'deleteMany'],
    ['pay 5000', 5000],
  ])('all of %j shows', (text, token?) => expect(shown(text, token)).toBe(text));

  test.each([
    ['login abc-123 && reboot', 'abc-123', 'login # && reboot'],
    ['login abc-123 && reboot', 'abc-123 && reboot', 'login # && reboot'],
    ['login abc-123\\nreboot', 'abc-123\nreboot', 'login #\\nreboot'],
    ['a abc-12\x1b]0; && reboot \x073 b', 'abc-123', 'a #\x1b]0; && reboot \x073 b'],
    ['key sk\\_live\\_4eC39H', 'sk_live_4eC39H', 'key #'],
    ['aws wJalrXU/K7MDe+bPx.RfiCY= ls', 'wJalrXU/K7MDe+bPx.RfiCY=', 'aws # ls'],
    ['BEGIN KEY\nMIIEvQ7Bd\nAoIBAQC7\nEND', 'BEGIN KEY\nMIIEvQ7Bd\nAoIBAQC7\nEND', 'BEGIN KEY\n#\n#\nEND'],
    ['login --token swordfish --force', undefined, 'login --token # --force'],
    ['get "/a?token=swordfish&b=1"', undefined, 'get "/a?token=#&b=1"'],
    ['get -H "Authorization: Bearer swordfish" /a', undefined, 'get -H "Authorization: Bearer #" /a'],
    ['token=abc-123|reboot', undefined, 'token=#|reboot'],
  ])('%j hides only its credential', (text, token, masked) => expect(shown(text, token)).toBe(masked));

  test('a run of megabytes is masked', () => {
    expect(shown(`token="${'é1'.repeat(2_000_000)} x`).replaceAll('#', '')).toBe('token=" x');
  });
});

test('a masked copy has masks for keys, and for their values in other texts, numbers and keys', () => {
  const input = { token: 1234, note: 'pin 1234', again: 1234, by: { 1234: 1 }, n: 7 };
  expect(maskSensitive(input, secretsOf([input], ['token']))).toEqual({
    token: MASK,
    note: `pin ${MASK}`,
    again: MASK,
    by: { [MASK]: 1 },
    n: 7,
  });
});

test('a URL that quotes a secret is masked as its text, and any other stays a URL', () => {
  const input = { token: 'abc-123', a: new URL('https://a.test/?k=abc-123'), b: new URL('https://b.test/') };
  expect(maskSensitive(input, secretsOf([input], ['token']))).toMatchObject({
    a: 'https://a.test/?k=••••••••',
    b: input.b,
  });
});
