import { expect, test } from 'vitest';
import { call, interrupted, say } from '../../support/ag-ui-agent';
import { setUp } from './set-up';

const snapshot = (state: object) => ({ type: 'STATE_SNAPSHOT', snapshot: state });
const patch = (...delta: object[]) => ({ type: 'STATE_DELTA', delta });
const LOST = patch({ op: 'replace', path: '/steps/0/done', value: true });

async function afterRun(events, options?) {
  const chat = await setUp([[...events, ...say('m1', 'Noted.')], say('m2', 'Hello.')], options);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('More');
  expect(JSON.stringify(chat.agent.getMessages())).toMatch(/Noted\..*Hello\./);
  return { errors: chat.errors(), state: chat.inputs[1].state };
}

test('a patch that replaces a missing field sets it', async () => {
  const events = [patch({ op: 'replace', path: '/count', value: 1 })];
  expect(await afterRun(events)).toEqual({ errors: [], state: { count: 1 } });
});

test.each([
  [LOST, '/steps/0/done'],
  [patch({ op: 'remove', path: '/todo' }, { op: 'test', path: '/count', value: 2 }), '/todo, /count'],
])(
  'a patch that does not apply is an error, which keeps the answer and the other changes',
  async (lost, paths) => {
    const events = [snapshot({ todo: [] }), lost, patch({ op: 'add', path: '/n', value: 1 })];
    expect(await afterRun(events)).toEqual({
      errors: [`A change to the agent's state could not be applied: ${paths}`],
      state: { todo: [], n: 1 },
    });
  },
);

test('a later snapshot, or a state in `body`, makes up for such a patch', async () => {
  const state = { steps: [] };
  expect(await afterRun([LOST, snapshot(state)])).toEqual({ errors: [], state });
  expect(await afterRun([LOST], { body: { state } })).toEqual({ errors: [], state });
});

test('an interrupt of that run is closed by the next request', async () => {
  const pause = interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'a' });
  const chat = await setUp([[...call('a', 'drop_table', {}), LOST, pause], say('m', 'Hello.')]);
  await chat.agent.sendMessage('Go');
  await chat.agent.sendMessage('More');
  expect(chat.resumes()).toEqual([undefined, [{ interruptId: 'i', status: 'cancelled' }]]);
});
