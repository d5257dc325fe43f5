import { inspect } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from '../../../src/core/values/to-json';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

const cycle = { name: 'loop' };
cycle.self = cycle;
const shared = { a: 1 };
const revoked = Proxy.revocable({}, {});
revoked.revoke();
const throwing = (thrown) => ({
  fine: 1,
  get bad() {
    throw thrown;
  },
});

async function run(execute) {
  const chat = setUp({ tools: [makeTool('odd', { execute })] });
  await chat.send();
  await chat.respond(callEvent('a', 'odd'), FINISH);
  return { call: chat.calls()[0], answer: chat.answers()[0] };
}

test.each([
  ['0', 0, 0],
  ['an empty string', '', ''],
  ['undefined', undefined, null],
  ['NaN', NaN, 'NaN'],
  ['a BigInt', { n: 2n ** 70n }, { n: '1180591620717411303424' }],
  ['a cycle', cycle, { name: 'loop', self: '[Circular]' }],
  ['a repeat that is no cycle', [shared, shared], [{ a: 1 }, { a: 1 }]],
  ['a throwing getter', throwing(new Error('No')), { fine: 1, bad: '[Unreadable: No]' }],
  ['a getter that throws a revoked proxy', throwing(revoked.proxy), { fine: 1, bad: '[Unreadable: object]' }],
  ['a Map', new Map([['k', new Set([1])]]), [['k', [1]]]],
  ['a Date', new Date(0), '1970-01-01T00:00:00.000Z'],
  ['an Error', new RangeError('Far', { cause: 'x' }), { name: 'RangeError', message: 'Far', cause: 'x' }],
  ['bytes', new Uint8Array([1, 2]).buffer, expect.stringContaining('2 bytes of binary data')],
  ['a typed array', new Float32Array([0.5]), [0.5]],
  ['Headers', new Headers({ a: 'b' }), [['a', 'b']]],
  ['a Blob', new Blob(['abc'], { type: 'text/plain' }), { size: 3, type: 'text/plain' }],
  ['a RegExp', /a+/g, '/a+/g'],
])('the card keeps %s and the model gets its content', async (_name, result, output) => {
  const { call, answer } = await run(() => result);
  expect(call.status).toBe('completed');
  expect(inspect(call.result)).toBe(inspect(result));
  expect(answer.output).toEqual(output);
});

test.each([
  ['a string', 'Out of paper', 'Out of paper'],
  ['an object', { code: 7 }, '{"code":7}'],
  ['an object with a name', { name: 'quota', limit: 7 }, '{"name":"quota","limit":7}'],
  ['nothing', undefined, 'It failed without giving a reason.'],
  ['an Error with no message', new TypeError(), 'TypeError'],
  ['a DOMException', new DOMException('Blocked', 'NotAllowedError'), 'Blocked'],
])('a tool that throws %s fails in words', async (_name, thrown, error) => {
  const { call, answer } = await run(() => Promise.reject(thrown));
  expect(call).toMatchObject({ status: 'error', error });
  expect(answer.output).toContain(error);
});

test('a result 10,000 levels deep can still be sent', () => {
  let deep = {};
  for (let level = 0; level < 10_000; level++) deep = { deep };
  expect(JSON.stringify(toJson(deep))).toContain('Nested deeper than');
});

test('JSON passes through unchanged, and anything else becomes JSON', () => {
  fc.assert(
    fc.property(
      fc.json(),
      (json) => JSON.stringify(toJson(JSON.parse(json))) === JSON.stringify(JSON.parse(json)),
    ),
    { seed: 1 },
  );
  const anything = fc.anything({
    withBigInt: true,
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
  });
  fc.assert(
    fc.property(anything, (value) => typeof JSON.stringify(toJson(value)) === 'string'),
    { seed: 1 },
  );
});
