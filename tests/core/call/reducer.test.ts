import { expect, test } from 'vitest';
import type { CallAction } from '../../../src/core/call/actions';
import { reduce } from '../../../src/core/call/reducer';
import { statusOf } from '../../../src/core/call/snapshot';
import { announcedCall, type CallState } from '../../../src/core/call/state';
import { canTransition } from '../../../stories/browse/lifecycle/transitions';

const ACTIONS: CallAction[] = [
  { type: 'set_arguments', args: { stage: 'accepted', value: {}, input: {}, edited: false } },
  { type: 'refuse_edit', errors: [] },
  { type: 'complete', result: { value: 1 }, modelOutput: 1 },
  { type: 'fail', error: 'No' },
  { type: 'lapse', error: 'Too late' },
  { type: 'server_asks', question: { message: 'Which?' } },
  ...(
    [
      'server_runs',
      'server_asks',
      'server_pauses',
      'server_denies',
      'release',
      'ask',
      'verify',
      'allow',
      'deny',
      'retry',
      'start',
      'stop',
    ] as const
  ).map((type) => ({ type })),
];

/** Every step that any order of actions can take. Each state is frozen, so a reducer that wrote to one would throw. */
function allSteps() {
  const first = (['browser', 'server'] as const).map((runsOn) =>
    announcedCall({ id: 'a', wireId: 'a', name: 'act', runsOn, look: {} }),
  );
  const states = new Map(first.map((state) => [JSON.stringify(state), state]));
  const steps: { from: CallState; action: CallAction; to: CallState }[] = [];
  for (const from of states.values()) {
    Object.freeze(Object.freeze(from).phase);
    for (const action of ACTIONS) {
      const to = reduce(from, action, 0);
      if (to !== from) steps.push({ from, action, to });
      if (!states.has(JSON.stringify(to))) states.set(JSON.stringify(to), to);
    }
  }
  return steps;
}

const steps = allSteps();

test('every phase can be reached', () => {
  expect(new Set(steps.map(({ to }) => to.phase.name)).size).toBe(13);
});

test('the status changes only as the lifecycle diagram says', () => {
  const changes = steps.filter(({ from, to }) => statusOf(from) !== statusOf(to));
  const unlisted = changes.filter(
    ({ from, to }) => !canTransition(statusOf(from), statusOf(to), to.runsOn === 'server'),
  );
  // The page states this one move in words: its tool or its context changed before it started.
  expect(new Set(unlisted.map(({ from, action }) => `${from.phase.name} ${action.type}`))).toEqual(
    new Set(['queued ask']),
  );
});

test('nothing leaves a completed or a denied call', () => {
  const ended = steps.filter(({ from }) => ['completed', 'denied'].includes(from.phase.name));
  expect(ended.filter(({ from, to }) => from.phase !== to.phase)).toEqual([]);
});

test('a browser call is queued only by an allow, with accepted arguments, and runs only from the queue', () => {
  const into = (name) =>
    steps.filter(
      ({ from, to }) => to.runsOn === 'browser' && to.phase.name === name && from.phase.name !== name,
    );
  expect(new Set(into('queued').map(({ action, to }) => `${action.type} ${to.args.stage}`))).toEqual(
    new Set(['allow accepted']),
  );
  expect(new Set(into('running').map(({ from }) => from.phase.name))).toEqual(new Set(['queued']));
});
