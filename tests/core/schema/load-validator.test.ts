import { expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

const CHUNK = '../../../src/core/schema/validator/find-issues';

test('a validator that does not load fails the call with that cause, and Retry runs it', async () => {
  vi.doMock(CHUNK, () => Promise.reject(new Error('Offline')));
  const execute = vi.fn();
  const chat = setUp({ tools: [makeTool('find', { parameters: { type: 'object' }, execute })] });
  await chat.send();
  await chat.respond(callEvent('a', 'find', { query: 'x' }), FINISH);
  await vi.waitFor(() => expect(chat.requests).toHaveLength(2));
  await chat.respond({ type: 'text', delta: 'Sorry.' }, FINISH);
  await vi.waitFor(() => expect(chat.calls()[0].canRetry).toBe(true));
  expect(chat.calls()[0].error).toMatch(/^The code that checks the arguments could not be loaded: /);
  expect(chat.calls()[0].inputErrors).toBeUndefined();

  vi.doUnmock(CHUNK);
  chat.agent.retryToolCall(chat.calls()[0].id);
  await vi.waitFor(() => expect(chat.statuses()).toEqual(['completed']), { timeout: 10_000 });
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ query: 'x' }]);
});
