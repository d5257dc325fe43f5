import { expect, onTestFinished, test, vi } from 'vitest';
import { Conversation } from '../../../src/core/conversation/conversation';
import { lookUp } from '../harness';
import { frames, isLaidOut, openLong } from './harness';
import { COUNT, manyTurns, oneTurn, savedCall } from './saved';

// React gives an element a new props object whenever the component that draws it renders.
const propsOf = (element) => element[Object.keys(element).find((key) => key.startsWith('__reactProps'))];

test.each([undefined, 'latest'])(
  'old messages do not hear of a streamed piece (display: %s)',
  async (display) => {
    const { fill, ask, model, log } = await openLong(
      manyTurns(COUNT),
      {},
      { tools: [{ ...lookUp, display }] },
    );
    await fill();
    await ask('Next');
    model.say('So');
    await expect.element(log).toHaveTextContent(/So$/);
    const read = vi.spyOn(Conversation.prototype, 'messages', 'get');
    onTestFinished(() => read.mockRestore());
    model.say(' far');
    await expect.element(log).toHaveTextContent('So far');
    expect(read.mock.calls.length).toBeLessThan(COUNT / 3);
    expect([...log.querySelectorAll('article')].filter(isLaidOut).length).toBeLessThan(COUNT / 2);
  },
);

test('a piece at the end of a long turn renders none of its earlier batches', async () => {
  const messages = oneTurn(COUNT);
  (messages[1] as { steps }).steps.push({ id: 'last', parts: [savedCall('last', { name: 'waiting' })] });
  const tools = [{ ...lookUp, needsApproval: true }];
  const { fill, model, log, button } = await openLong(messages, {}, { tools });
  await fill();
  await button('Allow').click();
  await model.asked(1);
  model.say('So');
  await expect.element(log).toHaveTextContent(/So$/);
  await frames();
  const old = [...log.querySelectorAll('.tc-group, .tc-markdown')].slice(0, -24);
  const before = old.map(propsOf);
  model.say(' far');
  await expect.element(log).toHaveTextContent('So far');
  expect(old.filter((element, index) => propsOf(element) !== before[index])).toEqual([]);
  expect(old.filter(isLaidOut).length).toBeLessThan(old.length / 2);
});
