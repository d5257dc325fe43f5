import { expect, test } from 'vitest';
import { StrictProvider } from './strict-provider';

const user = (text = 'Hi') => ({ role: 'user', text });
const says = (text = 'Hello') => ({ role: 'assistant', text, calls: [] });
const calls = (...ids) => ({
  role: 'assistant',
  text: '',
  calls: ids.map((id) => ({ id, name: 'act', input: {} })),
});
const result = (id, text = 'ok') => ({ role: 'tool', id, text });
const withTool = (name, parameters) => ({ tools: [{ name, parameters }], messages: [user()] });
const withField = (field) => withTool('act', { type: 'object', properties: { field } });

test.each([
  ['user follows user', { messages: [user(), user()] }],
  ['user follows tool', { messages: [user(), calls('a'), result('a'), user()] }],
  ['assistant follows assistant', { messages: [user(), says(), says(), user()] }],
  ['assistant follows nothing', { messages: [says(), user()] }],
  ['has no result', { messages: [user(), calls('a', 'b'), result('a')] }],
  ['answers no open call', { messages: [user(), calls('a'), result('a'), result('a')] }],
  ['two calls of a step', { messages: [user(), calls('a', 'a'), result('a')] }],
  ['is empty', { messages: [user(), says(' '), user()] }],
  ['nothing to answer', { messages: [user(), says()] }],
  ['not well formed', { messages: [user('ok 🙂'.slice(0, 4))] }],
  ['not well formed', { messages: [user(), calls('a'), result('a', JSON.stringify(['\ud83d']))] }],
  ['is not allowed', withTool('files.read', { type: 'object' })],
  ['not of type object', withTool('act', { anyOf: [{ type: 'object' }] })],
  ['not valid 2020-12', withField({ type: 'array', items: [{}] })],
  ['without items', withField({ type: 'array' })],
  ['which is not there', withField({ $ref: '#/$defs/gone' })],
])('it refuses a request where %s', (fault, prompt) => {
  expect(new StrictProvider().check({ tools: [], ...prompt }).join()).toContain(fault);
});

test('it refuses a rewritten history, unless a retry or a reset explains it', () => {
  const after = (explain) => {
    const provider = new StrictProvider();
    expect(provider.check({ tools: [], messages: [user(), calls('a'), result('a', 'failed')] })).toEqual([]);
    explain(provider);
    return provider.check({ tools: [], messages: [user(), calls('a'), result('a')] });
  };
  expect(after(() => {})).toEqual([expect.stringContaining('message 2 was rewritten')]);
  expect([after((provider) => provider.expectRetry()), after((provider) => provider.expectReset())]).toEqual([
    [],
    [],
  ]);
});
