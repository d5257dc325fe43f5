import { useState } from 'react';
import { AgentPanel, AgentProvider, AgentTranscript, useAgentChat } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { openChat } from './harness';

const editor = page.getByRole('textbox', { name: 'Edit message' });
const box = page.getByRole('textbox', { name: 'Message', exact: true });
const warning = page.getByText('Later messages will be removed.');
const transport = scriptedTransport(({ messages }) => `On ${messages.at(-1).content}`);

async function twoTurns(chatProps = {}) {
  const chat = await openChat(chatProps, { transport });
  await chat.app.chat.sendMessage('One', { files: [new File(['a'], 'a.txt')] });
  await chat.app.chat.sendMessage('Two');
  const shows = (...texts) =>
    expect.poll(() => chat.app.chat.messages.map(({ content }) => content)).toEqual(texts);
  await shows('One', 'On One', 'Two', 'On Two');
  return { ...chat, shows };
}

test('a message is edited by keyboard, with a warning, and keeps its file', async () => {
  const { button, shows } = await twoTurns();
  (button('Edit message').first().element() as HTMLElement).focus();
  await userEvent.keyboard('{Enter} more');
  await expect.element(editor).toHaveAccessibleDescription('Later messages will be removed.');
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Edit message').first()).toHaveFocus();
  await userEvent.keyboard('{Enter}{Shift>}{Enter}{/Shift}words{Enter}');
  await shows('One more\nwords', 'On One more\nwords');
  await expect.element(page.getByText('a.txt')).toBeVisible();
  await expect.element(box).toHaveFocus();
});

test('the last message has no warning, a blank edit is not sent, and Cancel forgets it', async () => {
  const { button, shows } = await twoTurns();
  await button('Edit message').last().click();
  await editor.fill(' ');
  await userEvent.keyboard('{Enter}');
  expect(warning.query()).toBeNull();
  await button('Cancel').click();
  await button('Edit message').last().click();
  await expect.element(editor).toHaveValue('Two');
  await shows('One', 'On One', 'Two', 'On Two');
});

test('Regenerate asks only where later messages go, and an edit of one of them moves to the message box', async () => {
  const { app, button, shows } = await twoTurns();
  const { id } = app.chat.messages[3];
  await button('Regenerate').last().click();
  await expect
    .poll(() => [app.chat.messages[3]?.content, app.chat.messages[3]?.id === id])
    .toEqual(['On Two', false]);

  await button('Edit message').last().click();
  await editor.fill('Typed');
  await button('Regenerate').first().click();
  await expect.element(button('Cancel').first()).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Regenerate').first()).toHaveFocus();
  await shows('One', 'On One', 'Two', 'On Two');
  await userEvent.keyboard('{Enter}{Tab}{Enter}');
  await shows('One', 'On One');
  await expect.element(box).toHaveValue('Typed');
  await expect.element(box).toHaveFocus();
});

test("an earlier answer's buttons show on hover or focus", async () => {
  const { log, button } = await twoTurns();
  const opacities = () =>
    [...log.querySelectorAll('.tc-chat-answer-actions')].map((row) => getComputedStyle(row).opacity);
  await box.hover();
  // A page in which an earlier test emulated touch may no longer count as one that can hover.
  await expect.poll(opacities).toEqual([matchMedia('(hover: hover)').matches ? '0' : '1', '1']);
  await page.getByText('On One').first().hover();
  await expect.poll(opacities).toEqual(['1', '1']);
  await box.hover();
  (button('Regenerate').first().element() as HTMLElement).focus();
  await expect.poll(opacities).toEqual(['1', '1']);
});

test('Escape in the editor leaves a panel open, and the edit outlasts a remount', async () => {
  function App() {
    const [key, setKey] = useState(0);
    const [open, setOpen] = useState(true);
    return (
      <AgentProvider transport={transport}>
        <button onClick={() => setKey(key + 1)}>Remount</button>
        <AgentPanel key={key} open={open} onClose={() => setOpen(false)} />
      </AgentProvider>
    );
  }
  await render(<App />);
  await box.fill('One');
  await userEvent.keyboard('{Enter}');
  const edit = page.getByRole('button', { name: 'Edit message' });
  await edit.click();
  await editor.fill('Typed');
  await userEvent.keyboard('{Escape}');
  await edit.click();
  const before = editor.element();
  (page.getByText('Remount').element() as HTMLElement).click();
  await expect.poll(() => before.isConnected).toBe(false);
  await expect.element(editor).toHaveValue('Typed');
});

const MessageActions = ({ message }) => <button>Like {message.content}</button>;
const namesIn = (root) =>
  [...root.querySelectorAll('button')].map((each) => each.ariaLabel ?? each.textContent);

test('MessageActions stands beside Copy', async () => {
  const { log } = await twoTurns({ components: { MessageActions } });
  await expect
    .poll(() => namesIn(log).slice(-4))
    .toEqual(['Edit message', 'Copy answer', 'Regenerate', 'Like On Two']);
});

test("a transcript has MessageActions and neither of our buttons, even for its provider's messages", async () => {
  function Run() {
    const { messages, sendMessage } = useAgentChat();
    return (
      <>
        <button onClick={() => sendMessage('One')}>Go</button>
        <AgentTranscript messages={messages} components={{ MessageActions }} />
      </>
    );
  }
  const { container } = await render(
    <AgentProvider transport={transport}>
      <Run />
    </AgentProvider>,
  );
  await page.getByText('Go').click();
  await expect.poll(() => namesIn(container)).toEqual(['Go', 'Copy answer', 'Like On One']);
});
