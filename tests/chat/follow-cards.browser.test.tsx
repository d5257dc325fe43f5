import { expect, test } from 'vitest';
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
