import { expect, test } from 'vitest';
import { callEvent, FINISH, makeTool, setUp, text } from '../harness';

const outline = (parts) => parts.map((part) => part.content ?? part.toolCalls.map(({ id }) => id).join());

async function after(...events) {
  const chat = setUp({ tools: [makeTool('act')] });
  await chat.send();
  await chat.respond(...events, FINISH);
  return chat;
}

test('text between two calls stays between them: on the page, for the model and after a reload', async () => {
  const chat = await after(
    text('One'),
    callEvent('a', 'act'),
    text('Two'),
    callEvent('b', 'act'),
    callEvent('c', 'act'),
    text('End'),
  );
  const reply = chat.lastMessage();
  const step = chat.requests[1].messages[1];
  const reloaded = setUp({ initialConversation: chat.agent.exportConversation() }).lastMessage();
  for (const parts of [reply.parts, reply.blocks, step.parts, reloaded.parts]) {
    expect(outline(parts)).toEqual(['One', 'a', 'Two', 'b,c', 'End']);
  }
  expect([reply.content, step.content, step.toolCalls.length]).toEqual(['One\n\nTwo\n\nEnd', 'OneTwoEnd', 3]);
});

test('a line break between two calls does not split their group', async () => {
  const chat = await after(callEvent('a', 'act'), text('\n'), callEvent('b', 'act'));
  expect(outline(chat.lastMessage().parts)).toEqual(['a,b']);
  expect(chat.requests[1].messages[1].content).toBe('\n');
});

test("a person's message and a failed request have parts too", async () => {
  const chat = setUp();
  await chat.send('Hello');
  await chat.cut(new Error('Down'));
  expect(chat.agent.getMessages().map(({ parts }) => outline(parts))).toEqual([['Hello'], ['Down']]);
});

test('a part that has not changed keeps its identity', async () => {
  const chat = setUp({ tools: [makeTool('act')] });
  await chat.send();
  await chat.respond(text('One'), callEvent('a', 'act'), text('Tw'));
  const before = chat.lastMessage().parts;
  await chat.respond(text('o'));
  expect(chat.lastMessage().parts.map((part, index) => part === before[index])).toEqual([true, true, false]);
});
