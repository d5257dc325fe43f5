import { AgentMessageBubble, type ConversationMessage } from 'toolcards';
import { describe, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { heard, lookUp, openChat } from './harness';

const answer = (parts, more = {}): ConversationMessage => ({
  id: 'a',
  role: 'assistant',
  content: '',
  blocks: [],
  parts,
  ...more,
});

describe('reasoning', () => {
  test('is one line that opens by keyboard, stands in for Working, and is not announced', async () => {
    const { ask, model, button, log } = await openChat();
    await ask('Why?');
    model.think('It may be the **pool**.');
    await expect.element(button('Thinking…')).toHaveAttribute('aria-expanded', 'false');
    expect(log).not.toHaveTextContent(/Working|pool/);
    const line = button('Thinking…').element();
    line.focus();
    await userEvent.keyboard('{Enter}');
    expect(log).toHaveTextContent('It may be the pool.');
    model.say('It is.');
    model.finish();
    await expect.poll(heard).toEqual(['It is.']);
    expect(line).toHaveAccessibleName(/^Thought for/);
    expect(line).toHaveFocus();
    await userEvent.keyboard(' ');
    expect(log).not.toHaveTextContent('pool');
  });

  test('between steps leaves one group, which stays mounted, and an open thought stays open', async () => {
    const { ask, model, button, log } = await openChat();
    await ask('Look');
    model.call('a');
    model.finish();
    await model.asked(2);
    const group = log.querySelector('.tc-group');
    model.think('Once more.');
    await button('Thinking…').click();
    model.call('b');
    model.finish();
    await model.asked(3);
    await expect.element(log).toHaveTextContent('×2');
    expect([...log.querySelectorAll('.tc-group')]).toEqual([group]);
    expect(log.querySelector('.tc-group')).toBe(group);
    expect(log.querySelectorAll('.tc-chat-reasoning')).toHaveLength(1);
    expect(log).toHaveTextContent('Once more.');
  });

  test.each([
    [[1500, 2600], 'Thought for 4 s'],
    [[300], 'Thought for a moment'],
    [[undefined], 'Reasoning'],
  ])('that took %j reads "%s"', async (times, words) => {
    const parts = times.map((durationMs) => ({ type: 'reasoning', content: 'Hm.', durationMs }));
    const screen = await render(<AgentMessageBubble message={answer(parts)} />);
    expect(screen.getByRole('button').element()).toHaveAccessibleName(words);
  });
});

test('a remote file waits for a press, whoever sent it, and an unknown part is skipped', async () => {
  const file = { type: 'file' as const, mediaType: 'image/png', url: `${location.origin}/chart.png` };
  const source = { type: 'source', source: { title: 'Guide', sourceUrl: 'https://example.com/guide' } };
  const screen = await render(
    <>
      <AgentMessageBubble message={answer([{ type: 'hologram', content: 'Boo' }, file, source])} />
      <AgentMessageBubble message={{ id: 'u', role: 'user', content: '', parts: [file] }} />
    </>,
  );
  expect(screen.container.querySelector('[src]')).toBeNull();
  expect(screen.getByRole('button', { name: /^Load from/ }).elements()).toHaveLength(2);
  expect(screen.getByRole('link', { name: /Guide/ }).element()).toHaveAttribute(
    'href',
    source.source.sourceUrl,
  );
  expect(screen.container).not.toHaveTextContent('Boo');
});

test('a message without parts is drawn from its blocks, or else its content', async () => {
  const toolCalls = [{ id: 'c', name: 'search', status: 'completed', arguments: {} }];
  const blocks = [
    { type: 'text', content: 'One' },
    { type: 'tool_calls', toolCalls },
  ];
  const { container } = await render(
    <>
      <AgentMessageBubble message={{ id: 'u', role: 'user', content: '*Mine*' }} />
      <AgentMessageBubble message={answer(undefined, { content: 'One', blocks })} />
      <AgentMessageBubble message={answer(undefined, { content: '*Two*' })} />
    </>,
  );
  expect(container).toHaveTextContent(/^\*Mine\*One.*search.*Two$/i);
});

test('Copy comes when the answer ends, and gives its Markdown without the reasoning', async () => {
  const writeText = vi.spyOn(navigator.clipboard, 'writeText');
  const { ask, model, button, log } = await openChat();
  await ask('Hello');
  model.think('Private.');
  model.say('**One**');
  model.call('a');
  model.finish();
  await model.asked(2);
  model.say('Two');
  await expect.element(log).toHaveTextContent('Two');
  expect(button('Copy answer').query()).toBeNull();
  model.finish();
  await button('Copy answer').click();
  expect(writeText.mock.calls).toEqual([['**One**\n\nTwo']]);
});

describe('an answer that was cut short', () => {
  const NOTE = 'The answer was cut short.';

  test('says so, and Continue asks again without running a tool again', async () => {
    const execute = vi.fn(() => 1);
    const { ask, model, button, log, box } = await openChat({}, { tools: [{ ...lookUp, execute }] });
    await ask('Hello');
    model.call('a');
    model.finish();
    await model.asked(2);
    model.say('See https://example.co');
    await expect.element(log).toHaveTextContent('example.co');
    await button('Stop').click();
    expect(log).toHaveTextContent(NOTE);
    expect(log.querySelector('a')).toBeNull();
    await expect.poll(() => heard().join()).toContain(NOTE);
    button('Continue').element().focus();
    await userEvent.keyboard('{Enter}');
    await model.asked(3);
    expect(box.element()).toHaveFocus();
    model.say('Whole.');
    model.finish();
    await expect.poll(heard).toContain('Whole.');
    expect(log).not.toHaveTextContent(NOTE);
    expect(execute).toHaveBeenCalledOnce();
  });

  test.each([['Half an'], ['']])('by a reload at %j has Continue until the next message', async (words) => {
    const first = await openChat();
    await first.ask('Hello');
    first.model.say(words);
    await expect.poll(() => first.log.textContent).toContain(words);
    const initialConversation = first.app.chat.exportConversation();
    await first.screen.unmount();

    const { ask, button, log } = await openChat({}, { initialConversation });
    expect(log).toHaveTextContent(NOTE);
    expect(button('Continue').element()).toBeVisible();
    await ask('Never mind');
    expect(button('Continue').query()).toBeNull();
  });

  test('before its first word can go on too', async () => {
    const { ask, model, button, log } = await openChat();
    await ask('Hello');
    await button('Stop').click();
    await button('Continue').click();
    await model.asked(2);
    expect(log).not.toHaveTextContent(NOTE);
  });
});
