import { expect, test } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, tick } from '../harness';

const LOOK = { displayName: 'Revoke key', tone: 'destructive', sensitive: ['token'] };
const revoke = makeTool('revoke', {
  ...LOOK,
  needsApproval: true,
  parameters: z.object({ token: z.string() }),
  execute: ({ token }) => Promise.reject(new Error(`No key ${token}`)),
});

async function waiting() {
  const chat = setUp({ tools: [revoke] });
  await chat.send();
  await chat.respond(callEvent('a', 'revoke', { token: 'abc-123' }), FINISH);
  return chat;
}

test.each([
  ['leaves', []],
  ['drops those fields', [makeTool('revoke')]],
])(
  'a call keeps its title, tone and sensitive keys when its tool %s, and after a reload',
  async (_name, tools) => {
    const chat = await waiting();
    chat.agent.updateOptions({ tools });
    const reloaded = setUp({ tools, initialConversation: chat.agent.exportConversation() });
    expect([...chat.calls(), ...reloaded.calls()]).toMatchObject([LOOK, LOOK]);
  },
);

test('a key that a tool gains later is added to its old calls', async () => {
  const chat = await waiting();
  chat.agent.updateOptions({ tools: [{ ...revoke, sensitive: ['pin'] }] });
  expect(chat.calls()[0].sensitive).toEqual(['token', 'pin']);
});

test('a call to a tool that has already left is masked', async () => {
  const chat = setUp({ tools: [revoke] });
  chat.agent.updateOptions({ tools: [] });
  await chat.send();
  await chat.respond(callEvent('a', 'revoke', { token: 'abc-123' }));
  expect(chat.calls()[0].sensitive).toEqual(['token']);
});

test("a snapshot's error is masked, while its arguments and the model's copy are real", async () => {
  const chat = await waiting();
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.calls()).toMatchObject([{ error: 'No key ••••••••', arguments: { token: 'abc-123' } }]);
  expect(chat.answers()[0].output).toContain('No key abc-123');
});

test('a tool that is absent after a reload keeps its secrets when the model calls it again', async () => {
  const first = setUp({ tools: [makeTool('login', { sensitive: ['id'] })] });
  await first.send();
  await first.respond(callEvent('a', 'login', { id: 'abc-123' }), FINISH);
  const chat = setUp({ initialConversation: first.agent.exportConversation() });
  await chat.send();
  await chat.respond(callEvent('b', 'login', { id: 'abc-123' }), FINISH);
  expect(chat.calls().map((call) => call.sensitive)).toEqual([['id'], ['id']]);
});

test.each([
  '{"token": sk-abcdef123456}',
  '{"token": "sk-abcdef123456", oops: x}',
  '{"token": "123456-sk-abcde", "b": x}',
  '{"a": x, "token":"sk-abcdef123456"}',
  '{"token":["123456-sk-abcde",x]}',
])('the error for arguments that are not JSON quotes no part of a secret: %s', async (input) => {
  const chat = setUp({ tools: [makeTool('login', { sensitive: ['token'] })] });
  await chat.send();
  await chat.respond(callEvent('a', 'login', input), FINISH);
  const [{ error, inputErrors }] = chat.calls();
  expect(error).toContain('JSON');
  expect(error + inputErrors[0].message).not.toMatch(/abc|cde/);
});
