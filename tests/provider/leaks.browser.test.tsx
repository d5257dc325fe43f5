import { useToolCall } from 'toolcards';
import { afterEach, expect, test, vi } from 'vitest';
import { Notifier } from '../../src/core/run/notifier';
import { callEvent, FINISH, makeTool, text } from '../core/harness';
import { mount } from './harness';

const CONVERSATIONS = 200;
const { setTimeout: realTimeout } = window;

/** Unlike `vi.waitUntil`, it leaves the fake clock alone, so that no stray timer can run out unseen. */
async function until(holds) {
  while (!holds()) await new Promise((resolve) => realTimeout(resolve));
}

/** Counts the listeners added from now on that are still on the page, or on the agent. */
function watchListeners() {
  const added = vi.spyOn(EventTarget.prototype, 'addEventListener').mock;
  const removed = vi.spyOn(EventTarget.prototype, 'removeEventListener').mock;
  const onPage = ({ contexts }) =>
    contexts.filter((target) => target === window || target?.isConnected).length;
  const subscriptions = new Set();
  const { subscribe } = Notifier.prototype;
  vi.spyOn(Notifier.prototype, 'subscribe').mockImplementation(function (...args) {
    const stop = subscribe.apply(this, args);
    subscriptions.add(stop);
    return () => {
      subscriptions.delete(stop);
      stop();
    };
  });
  return () => onPage(added) - onPage(removed) + subscriptions.size;
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('200 conversations, reset after their end or in the middle, leave no timer or listener', async () => {
  const signals = [];
  function Subscriber({ toolCall }) {
    useToolCall(toolCall.id);
    return null;
  }
  const tools = [
    makeTool('remove', { needsApproval: true, timeoutMs: 60_000, render: Subscriber }),
    makeTool('endless', {
      timeoutMs: 60_000,
      execute: (_args, _context, { signal }) => new Promise(() => signals.push(signal)),
    }),
  ];
  const app = await mount(() => ({ tools }));
  const find = (selector) => app.screen.container.querySelector(selector);
  app.chat.resetConversation();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const countListeners = watchListeners();

  for (let round = 1; round <= CONVERSATIONS; round++) {
    const asked = app.requests.length;
    const turn = app.chat.sendMessage('Go');
    await until(() => app.requests.length > asked);
    app.respond(callEvent('a', 'remove'), callEvent('b', 'endless'), FINISH);
    await until(() => signals.length === round && find('.tc-approval button'));
    find('.tc-approval button').focus();
    expect(vi.getTimerCount()).toBeGreaterThan(0);
    expect(countListeners()).toBeGreaterThan(0);
    if (round % 2 === 1) {
      app.chat.approveToolCall('a');
      app.chat.cancelToolCall('b');
      await until(() => app.requests.length > asked + 1);
      app.respond(text('Done.'), FINISH);
      await turn;
    }
    app.chat.resetConversation();
    await until(() => !find('.tc-card'));
  }

  expect(signals.filter((signal) => !signal.aborted)).toEqual([]);
  expect({ timers: vi.getTimerCount(), listeners: countListeners() }).toEqual({ timers: 0, listeners: 0 });
}, 120_000);
