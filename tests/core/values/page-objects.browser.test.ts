import { expect, test } from 'vitest';
import { callEvent, FINISH, makeTool, setUp } from '../harness';

test('a window or a DOM node in a result is named, and not read', async () => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const result = { opened: frame.contentWindow, window, body: document.body };
  const chat = setUp({ tools: [makeTool('open', { execute: () => result })] });
  await chat.send();
  await chat.respond(callEvent('a', 'open'), FINISH);
  expect(chat.answers()[0].output).toEqual({
    opened: '[Window]',
    window: '[Window]',
    body: '[HTMLBodyElement]',
  });
  frame.remove();
});
