import { expect, test, vi } from 'vitest';
import { RefusedRequestError } from 'toolcards/core';
import { callEvent, FINISH, makeTool, setUp, text, tick } from '../harness';

function start() {
  const execute = vi.fn(() => 'done');
  const chat = setUp({
    tools: [
      makeTool('read', { readOnly: true }),
      makeTool('write', { execute }),
      makeTool('fail', { execute: () => Promise.reject(new Error('Half done')) }),
      makeTool('ask', { execute, needsApproval: true }),
    ],
  });
  async function asks(act) {
    const count = chat.requests.length;
    void act();
    await vi.waitFor(() => expect(chat.requests).toHaveLength(count + 1), { interval: 1 });
  }
  return {
    ...chat,
    execute,
    asks,
    idOf: (index) => chat.agent.getMessages().at(index).id,
    texts: () => chat.agent.getMessages().map(({ content }) => content),
    history: () =>
      chat.requests
        .at(-1)
        .messages.map((each) => each.content || each.toolCalls.map(({ name }) => name).join()),
    async turn(question, names = [], answer = `On ${question}`) {
      await chat.send(question);
      for (const name of names) await asks(() => chat.respond(text('Wait.'), callEvent(name, name), FINISH));
      await chat.respond(text(answer), FINISH);
    },
  };
}

test('regenerate drops the answer and what only read, and keeps what may have changed something', async () => {
  const chat = start();
  await chat.turn('One', ['read', 'write', 'fail']);
  const threadId = chat.agent.getThreadId();
  await chat.asks(() => chat.agent.regenerate(chat.idOf(1)));
  expect(chat.history()).toEqual(['One', 'write', 'fail']);
  expect(chat.requests.at(-1)).toMatchObject({ threadId, followsRewind: true });
  expect(chat.agent.getToolCall('read')).toBeUndefined();
  await chat.respond(text('Anew'), FINISH);
  expect(chat.lastMessage().parts.map(({ type }) => type)).toEqual([
    'tool_calls',
    'tool_calls',
    'kept',
    'text',
  ]);
  expect(chat.calls().map(({ status, canRetry }) => [status, canRetry])).toEqual([
    ['completed', undefined],
    ['error', undefined],
  ]);
  expect(chat.execute).toHaveBeenCalledOnce();
  await chat.send('Two');
  expect(chat.requests.at(-1).followsRewind).toBeUndefined();
});

test('an edit drops later messages, and tells the model that their calls came first, also after a reload', async () => {
  const chat = start();
  await chat.turn('One');
  await chat.turn('Two');
  await chat.turn('Three', ['write']);
  await chat.asks(() => chat.agent.editMessage(chat.idOf(2), 'Other'));
  const history = ['One', 'On One', expect.stringMatching(/^Other\n\n\(Your next 1 tool call/), 'write'];
  expect(chat.history()).toEqual(history);
  expect(chat.texts()).toEqual(['One', 'On One', 'Other', '']);

  const reopened = start();
  reopened.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
  expect(reopened.lastMessage().parts).toEqual(chat.lastMessage().parts);
  await reopened.asks(reopened.agent.retryResponse);
  expect(reopened.history()).toEqual(history);
  expect(reopened.requests[0].followsRewind).toBe(true);
  expect(reopened.execute).not.toHaveBeenCalled();
});

test('a late Allow for a call that was taken back reaches no new call with its id', async () => {
  const chat = start();
  await chat.send();
  await chat.respond(callEvent('a', 'ask'), FINISH);
  await chat.asks(() => chat.agent.regenerate(chat.idOf(1)));
  await chat.respond(callEvent('a', 'ask', { id: 'other' }), FINISH);
  chat.agent.approveToolCall('a');
  await tick();
  expect(chat.statuses()).toEqual(['approval_requested']);
  expect(chat.execute).not.toHaveBeenCalled();
});

test.each([
  ['failed', [{ type: 'tool_error', id: 'a', error: 'Half done' }]],
  ['has not answered yet', []],
])("a server's call that %s keeps its card", async (_, events) => {
  const chat = start();
  await chat.send();
  await chat.respond({ ...callEvent('a', 'deploy'), runsOn: 'server' }, ...events);
  await chat.asks(() => chat.agent.regenerate(chat.idOf(1)));
  expect(chat.history()).toEqual(['Go', 'deploy']);
});

test('kept calls are no answer', async () => {
  const chat = start();
  await chat.turn('One', ['write']);
  await chat.asks(() => chat.agent.regenerate(chat.idOf(1)));
  await chat.respond(FINISH);
  expect(chat.lastMessage()).toMatchObject({ isError: true, content: 'The model gave no answer.' });
});

test('an edit keeps the files, and one that was refused stays left out', async () => {
  const chat = start();
  const files = [new File(['a'], 'a.txt'), new File(['%PDF-'], 'b.pdf')];
  await chat.asks(() => chat.agent.sendMessage('Read', { files }));
  await chat.cut(new RefusedRequestError('No PDF', 'pdf'));
  await vi.waitFor(() => expect(chat.lastMessage().isError).toBe(true));
  await chat.asks(() => chat.agent.editMessage(chat.idOf(0), 'Sum up'));
  chat.agent.importConversation(chat.agent.exportConversation());
  await chat.asks(() => chat.agent.editMessage(chat.idOf(0), ''));
  const [sent] = chat.requests.at(-1).messages;
  expect(sent.parts.map(({ name }) => name)).toEqual(['a.txt', undefined]);
  expect(sent.content).toMatch(/b\.pdf.*refused/);
  expect(chat.lastMessage().parts.map(({ notice }) => notice)).toEqual([undefined, 'refused']);
});

test('an unknown id, an edit of an answer and a blank edit change nothing', async () => {
  const chat = start();
  await chat.turn('One');
  const before = chat.agent.getMessages();
  await chat.agent.regenerate('unknown');
  await chat.agent.editMessage(chat.idOf(1), 'Words');
  await chat.agent.editMessage(chat.idOf(0), ' ');
  expect(chat.agent.getMessages()).toBe(before);
});
