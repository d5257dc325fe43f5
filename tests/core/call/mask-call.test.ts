import { expect, test } from 'vitest';
import { maskCall, realCall } from '../../../src/core/call/mask-call';
import { MASK } from '../../../src/core/values/sensitive';

const call = (fields) => ({
  id: 'a',
  name: 'login',
  status: 'error',
  sensitive: ['token'],
  arguments: { token: 'hunter2', pin: '4711' },
  ...fields,
});

test('every message and source is masked, and the values stay real', () => {
  const real = call({
    result: { token: 'fresh-1' },
    error: 'Bad hunter2',
    denialReason: 'Not fresh-1',
    progress: { value: 1, message: 'hunter2' },
    inputErrors: [{ path: 'keys.hunter2', message: 'Got hunter2' }],
    sources: [{ title: 'fresh-1', sourceUrl: 'https://example.com/?k=hunter2' }],
  });
  const masked = maskCall(real);
  expect(masked).toEqual({
    ...real,
    error: `Bad ${MASK}`,
    denialReason: `Not ${MASK}`,
    progress: { value: 1, message: MASK },
    inputErrors: [{ path: `keys.${MASK}`, message: `Got ${MASK}` }],
    sources: [{ title: MASK, sourceUrl: `https://example.com/?k=${MASK}` }],
  });
  expect(masked.arguments).toBe(real.arguments);
  expect(masked.result).toBe(real.result);
  expect(realCall(masked)).toBe(real);
});

test('a call that needs no mask, or has its masks, stays the same object', () => {
  const clean = call({ error: 'Down', sources: [{ title: 'A', sourceUrl: '/a' }] });
  expect(maskCall(clean)).toBe(clean);
  const masked = maskCall(call({ error: 'hunter2' }));
  expect(maskCall(masked, ['token'])).toBe(masked);
});

test('further keys add to the call’s own, and the real call is still reached', () => {
  const real = call({ error: 'hunter2 4711' });
  const masked = maskCall(maskCall(real), ['pin']);
  expect(masked.error).toBe(`${MASK} ${MASK}`);
  expect(realCall(masked)).toBe(real);
});

test('arguments are not read while there is no message to mask', () => {
  let reads = 0;
  const args = new Proxy({}, { ownKeys: () => (reads++, []) });
  maskCall(call({ status: 'pending', arguments: args }));
  expect(reads).toBe(0);
});

test('values that throw or never end do not stop the masking', () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const endless = () => Object.defineProperty({}, 'next', { enumerable: true, get: endless });
  const result = { proxy, chain: endless(), token: '\ud800 half' };
  expect(maskCall(call({ result, error: 'hunter2' })).error).toBe(MASK);
});
