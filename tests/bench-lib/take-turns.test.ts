import { expect, test } from 'vitest';
import { takeTurns } from '../bench/lib/timings.js';

/** Gives each contender its outcomes in order. */
async function play(outcomes) {
  const order = [];
  const figures = await takeTurns(Object.keys(outcomes), 3, async (name) => {
    order.push(name);
    const outcome = outcomes[name].shift();
    return typeof outcome === 'number' ? { ms: outcome, longestTaskMs: outcome } : outcome;
  });
  return { order, ...figures };
}

test('a different contender starts each round', async () => {
  const { order } = await play({ toolcards: [1, 1, 1], copilotkit: [2, 2, 2] });
  expect(order).toEqual(['toolcards', 'copilotkit', 'copilotkit', 'toolcards', 'toolcards', 'copilotkit']);
});

test('the time is the median, and the longest task is the worst of any round', async () => {
  const { by } = await play({ toolcards: [30, 110, 20] });
  expect(by.toolcards).toMatchObject({ ms: { median: 30, min: 20, max: 110 }, longestTaskMs: 110 });
});

test.each(['too slow', 'crashed'])('a peer that is %s is reported, and is not run again', async (why) => {
  const { order, by, unfinished } = await play({ toolcards: [1, 1, 1], copilotkit: [why] });
  expect(order.filter((name) => name === 'copilotkit')).toHaveLength(1);
  expect(Object.keys(by)).toEqual(['toolcards']);
  expect(unfinished).toEqual({ copilotkit: why });
});

test('a peer that finished once keeps that figure', async () => {
  const { by, unfinished } = await play({ toolcards: [1, 1, 1], copilotkit: [2, 'crashed'] });
  expect(by.copilotkit).toMatchObject({ ms: { median: 2 }, runs: 1 });
  expect(unfinished).toEqual({});
});

test('a peer is timed once only if it is far behind on both clocks', async () => {
  const opens = (onScreenMs, ms) => Array(3).fill({ onScreenMs, ms });
  const { by } = await play({
    toolcards: opens(10, 100),
    copilotkit: opens(50, 60),
    'mui-x-chat': opens(500, 500),
  });
  expect([by.copilotkit.runs, by['mui-x-chat'].runs]).toEqual([3, 1]);
});
