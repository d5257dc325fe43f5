import { ToolCallGroup, type ToolCallDisplay } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';

test.each([
  ['the pointer', (button) => userEvent.hover(button)],
  ['the keyboard', (button) => button.focus()],
])('a menu that %s opens far down a long group is not covered by the next row', async (_, use) => {
  const calls = Array.from({ length: 30 }, (_, index): ToolCallDisplay => {
    return { id: `call-${index}`, name: 'look_up', arguments: {}, status: 'error', error: 'Not found.' };
  });
  await render(<ToolCallGroup toolCalls={calls} />);
  const card = document.querySelectorAll('.tc-card')[27];
  card.scrollIntoView();
  await use(card.querySelector('button'));
  const menu = card.appendChild(document.createElement('div'));
  menu.style.cssText = 'position: absolute; margin: 30px 100px; width: 6px; height: 6px';
  const { x, y } = menu.getBoundingClientRect();
  expect(document.elementFromPoint(x + 3, y + 3)).toBe(menu);
});
