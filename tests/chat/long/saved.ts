import type { SavedConversation } from 'toolcards/core';

export function savedCall(id, outcome: object = { name: 'completed', result: 'found' }) {
  const args = { stage: 'accepted', input: {} };
  const call = { id, wireId: id, name: 'look_up', runsOn: 'browser', released: true, args, outcome };
  return { type: 'call', call };
}

/** Answers differ in height, so that no guess at a batch's height is right. */
function step(index) {
  const content = `Answer ${index}.${'\n\nMore.'.repeat(index % 4)}`;
  return { id: `step-${index}`, parts: [savedCall(`call-${index}`), { type: 'text', content }] };
}

const question = (index) => ({ role: 'user', id: `question-${index}`, content: `Question ${index}.` });
const times = (count) => Array.from({ length: count }, (_, index) => index);

export const savedOf = (messages) => ({ version: 2, threadId: 'thread', messages }) as SavedConversation;

/** Turns that each have a question, a card and an answer. */
export const manyTurns = (count) =>
  times(count).flatMap((index) => [
    question(index),
    { role: 'assistant', id: `answer-${index}`, steps: [step(index)] },
  ]);

/** The same cards and answers, as the steps of one turn. */
export const oneTurn = (count) => [
  question(0),
  { role: 'assistant', id: 'answer', steps: times(count).map(step) },
];

export const COUNT = 120;
export const SHAPES = [
  ['many turns', manyTurns(COUNT)],
  ['one long turn', oneTurn(COUNT)],
] as const;

export const ALL_ANSWERS = times(COUNT).map((index) => `Answer ${index}.`);
export const answersIn = (text) => text.match(/Answer \d+\./g) ?? [];
