import { renderToStaticMarkup } from 'react-dom/server';
import { ValueView } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { setUp } from '../harness';

test('results that arrive together, for calls already shown running, are one change', async () => {
  const ids = Array.from({ length: 100 }, (_, index) => `call-${index}`);
  const chat = setUp();
  await chat.send();
  const listener = vi.fn();
  chat.agent.subscribe(listener);
  await chat.respond(
    ...ids.map((id) => ({ type: 'tool_call', id, name: 'find', runsOn: 'server' }) as const),
  );
  await vi.waitUntil(() => listener.mock.calls.length > 0);
  listener.mockClear();

  await chat.respond(...ids.map((id) => ({ type: 'tool_result', id, result: 'found' }) as const));
  await vi.waitUntil(() => listener.mock.calls.length > 0);
  expect(chat.statuses()).toEqual(ids.map(() => 'completed'));
  expect(listener).toHaveBeenCalledOnce();
});

test('the shown part of a long text stays the same, whatever its hidden end streams through', () => {
  const shown = (end) => renderToStaticMarkup(<ValueView value={'word '.repeat(1000) + end} />);
  expect(shown('a ')).toBe(shown('ab'));
  expect(shown('a\n')).toBe(shown('ab'));
});
