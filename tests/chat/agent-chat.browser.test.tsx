import { createRef } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { ENGLISH } from '../../src/theme/labels/english';
import { heard, lookUp, openChat } from './harness';

test('it fills its parent, is a named region, and forwards ref, class and style', async () => {
  const ref = createRef<HTMLElement>();
  const { screen } = await openChat({
    ref,
    className: 'mine',
    style: { order: 2 },
    branding: { title: 'Help' },
  });
  expect(ref.current).toBe(screen.getByRole('region', { name: 'Help' }).element());
  expect(ref.current).toMatchObject({ offsetWidth: 320, offsetHeight: 400 });
  expect(ref.current).toHaveClass('tc-chat', 'mine');
  expect(ref.current.style.order).toBe('2');
});

test('nothing in a message widens a 320 px chat', async () => {
  const { ask, model, log } = await openChat();
  const long = 'w'.repeat(200);
  await ask(long);
  model.say(`${long} \`${long}\`\n\n- a\n  \`\`\`\n  ${long}\n  \`\`\`\n\n|${long}|b|\n|-|-|\n|${long}|end|`);
  await expect.element(log).toHaveTextContent('end');
  expect(log.scrollWidth).toBe(log.clientWidth);
});

describe('the composer', () => {
  test('sends on Enter, breaks the line on Shift+Enter, and ignores a blank', async () => {
    const { box, model, log } = await openChat();
    await box.click();
    await userEvent.keyboard(' {Enter}{Backspace}**a**{Shift>}{Enter}{/Shift}<b>{Enter}');
    await model.asked(1);
    expect(model.requests[0].messages).toMatchObject([{ content: '**a**\n<b>' }]);
    expect(log.querySelector<HTMLElement>('[data-role=user] > [dir=auto]').innerText).toBe('**a**\n<b>');
    await expect.element(box).toHaveValue('');
  });

  test.each([{ isComposing: true }, { keyCode: 229 }])(
    'leaves an Enter with %o to the input method',
    async (init) => {
      const { box, app } = await openChat();
      await box.fill('にほん');
      const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true, ...init });
      box.element().dispatchEvent(enter);
      expect(enter.defaultPrevented).toBe(false);
      await expect.element(box).toHaveValue('にほん');
      expect(app.chat.messages).toEqual([]);
    },
  );

  test('grows with wrapped text, up to a limit', async () => {
    const { box } = await openChat();
    const heights = [];
    for (const count of [1, 20, 200, 400]) {
      await box.fill('word '.repeat(count));
      heights.push(box.element().clientHeight);
    }
    expect(heights[1]).toBeGreaterThan(heights[0]);
    expect(heights[3]).toBe(heights[2]);
  });

  test('has the focus after a prompt, Stop, Send and New chat', async () => {
    const { box, button, model, log } = await openChat({ branding: { examplePrompts: ['Hello'] } });
    await button('Hello').click();
    await model.asked(1);
    expect(box.element()).toHaveFocus();
    await box.fill('A draft');
    await button('Stop').click();
    expect(model.requests[0].signal.aborted).toBe(true);
    expect(box.element()).toHaveFocus();
    await button('Send').click();
    await model.asked(2);
    expect(box.element()).toHaveFocus();
    await button('New chat').click();
    expect(box.element()).toHaveFocus();
    expect(log).not.toHaveTextContent('A draft');
  });

  test('does not stop the turn on a double click of Send', async () => {
    const { box, button, model } = await openChat();
    await box.fill('Hello');
    await button('Send').dblClick();
    await model.asked(1);
    expect(model.requests[0].signal.aborted).toBe(false);
  });
});

test('Working shows only while nothing else shows that the turn goes on', async () => {
  const { ask, model, screen, button } = await openChat({}, { tools: [{ ...lookUp, needsApproval: true }] });
  const working = () => screen.container.querySelector('.tc-chat-working') !== null;
  await ask('Hello');
  expect(working()).toBe(true);
  model.say('One moment.');
  await expect.poll(working).toBe(false);
  model.call('a');
  model.finish();
  await expect.element(button('Allow')).toBeVisible();
  expect(working()).toBe(false);
  await button('Allow').click();
  await model.asked(2);
  await expect.poll(working).toBe(true);
  model.finish();
  await expect.poll(working).toBe(false);
});

test('Try again repeats the failed request alone, and only the last one', async () => {
  const execute = vi.fn(() => 1);
  const { ask, model, button, box, log } = await openChat({}, { tools: [{ ...lookUp, execute }] });
  await ask('Hello');
  model.call('a');
  model.finish();
  await model.asked(2);
  model.fail('**429** <b>');
  await expect.element(log).toHaveTextContent('**429** <b>');
  await button('Try again').click();
  await model.asked(3);
  expect(box.element()).toHaveFocus();
  expect(log).not.toHaveTextContent('429');
  expect(model.requests[2].messages).toEqual(model.requests[1].messages);
  expect(execute).toHaveBeenCalledOnce();
  model.fail('Still down');
  await expect.element(button('Try again')).toBeVisible();
  await ask('Something else');
  expect(log).toHaveTextContent('Still down');
  expect(button('Try again').query()).toBeNull();
});

test('each whole text and each error is announced once, history never, and a reset clears the words', async () => {
  const { ask, model, log, app } = await openChat();
  await ask('Hello');
  model.say('Let me **look**');
  await expect.element(log).toHaveTextContent('Let me look');
  expect(heard()).toEqual([]);
  model.call('a');
  model.finish();
  await model.asked(2);
  model.say('See [this](https://example.com).');
  model.finish();
  await expect.poll(heard).toEqual(['Let me look', 'See this.']);
  const saved = app.chat.exportConversation();
  app.chat.resetConversation();
  app.chat.importConversation(saved);
  await ask('More');
  model.fail('It broke');
  await expect.poll(heard).toEqual(['It broke']);
  expect(log).toHaveAttribute('aria-live', 'off');
});

test('every word comes from labels', async () => {
  const names = Object.keys(ENGLISH).filter((name) => name !== 'locale' && typeof ENGLISH[name] === 'string');
  const labels = Object.fromEntries(names.map((name) => [name, 'ж']));
  const { ask, model, screen, log } = await openChat(
    { branding: { examplePrompts: ['я'] }, attachments: true, onClose() {} },
    { theme: { labels } },
  );
  const english = () =>
    [...screen.container.querySelectorAll('*')]
      .flatMap((each) => [
        each.textContent,
        ...['aria-label', 'title', 'placeholder'].map((name) => each.getAttribute(name)),
      ])
      .filter((text) => /[a-z]/i.test(text ?? ''));
  expect(english()).toEqual([]);
  await ask('я');
  expect(english()).toEqual([]);
  model.think('я');
  model.say('```\nя\n```\n\n|я|\n|-|\n|ю|');
  await expect.element(log).toHaveTextContent('ю');
  model.fail('сбой');
  await expect.element(log).toHaveTextContent('сбой');
  expect(english()).toEqual([]);
});
