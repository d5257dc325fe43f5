import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import { lookUp, openChat } from './harness';
import { frames } from './long/harness';

test.each([
  ['text', 'Line\n\n'.repeat(20)],
  ['nothing but other cards', ''],
])('it follows when a tall card goes above and another comes below, with %s between', async (_, text) => {
  const card =
    (height) =>
    ({ toolCall }) => <div style={{ height }}>Card {toolCall.id}</div>;
  const tools = [
    { ...lookUp, name: 'plan', display: 'latest', render: card(900) },
    { ...lookUp, name: 'note', render: card(500) },
  ];
  const { ask, model, log } = await openChat({}, { tools });
  await ask('Hello');
  model.call('first', 'plan');
  model.call('note', 'note');
  model.finish();
  await model.asked(2);
  model.say(text);
  await frames(20);
  const gap = () => log.scrollHeight - log.clientHeight - log.scrollTop;
  expect(log).toHaveTextContent('Card first');
  expect(gap()).toBeLessThan(2);

  model.call('second', 'plan');
  model.call('next-note', 'note');
  model.finish();
  await model.asked(3);
  await frames(20);
  expect(log).not.toHaveTextContent('Card first');
  expect(gap()).toBeLessThan(2);
});

test('it follows when a press closes a card and more arrives in the same frame', async () => {
  function closeThenGrow({ currentTarget }) {
    const filler = currentTarget.previousElementSibling;
    filler.style.height = '700px';
    // Measuring lays the log out, which moves it up to its new end.
    filler.getBoundingClientRect();
    filler.style.height = '1000px';
  }
  const render = () => (
    <>
      <div style={{ height: 900 }} />
      <button id="close" onClick={closeThenGrow}>
        Close
      </button>
    </>
  );
  const { ask, model, log } = await openChat({}, { tools: [{ ...lookUp, name: 'note', render }] });
  await ask('Hello');
  model.call('note', 'note');
  model.finish();
  await model.asked(2);
  await frames(20);

  log.querySelector('#close').focus();
  await userEvent.keyboard('{Enter}');
  await frames(20);
  expect(log.scrollHeight - log.clientHeight - log.scrollTop).toBeLessThan(2);
});
