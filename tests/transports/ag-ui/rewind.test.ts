import { expect, test, vi } from 'vitest';
import { call, interrupted, result, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

test('an edit moves to a new thread, which gets the calls that ran and no answer to the old interrupt', async () => {
  const onThreadChange = vi.fn();
  const snapshot = {
    type: 'MESSAGES_SNAPSHOT',
    messages: [
      { id: 'u', role: 'user', content: 'Old' },
      {
        id: 'm1',
        role: 'assistant',
        toolCalls: [{ id: 'a', type: 'function', function: { name: 'back_up', arguments: '{}' } }],
      },
    ],
  } as never;
  const chat = await setUp(
    [
      [
        ...call('a', 'back_up', {}, 'm1'),
        snapshot,
        result('a', 'Saved'),
        ...call('b', 'drop', {}, 'm2'),
        interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'b' }),
      ],
      say('m3', 'Done.'),
      say('m4', 'Welcome.'),
      say('m5', 'Again.'),
    ],
    { onThreadChange },
  );
  void chat.agent.sendMessage('Old');
  await chat.reaches('completed', 'approval_requested');
  await chat.agent.editMessage(chat.agent.getMessages()[0].id, 'New');
  expect(chat.heard().slice(0, 3)).toEqual([
    expect.stringMatching(/^user: New/),
    'call a: back_up {}',
    'result a: Saved',
  ]);
  const next = chat.reopen();
  await next.agent.sendMessage('Thanks');
  await next.agent.regenerate(next.agent.getMessages().at(-1).id);

  const [first, moved, stayed, movedAgain] = chat.inputs.map(({ threadId }) => threadId);
  expect([new Set([first, moved, movedAgain]).size, stayed]).toEqual([3, moved]);
  expect(next.agent.getThreadId()).toBe(first);
  expect(onThreadChange).toHaveBeenLastCalledWith({ threadId: movedAgain, conversationId: first });
  expect([next.errors(), chat.resumes().filter(Boolean)]).toEqual([[], []]);
});
