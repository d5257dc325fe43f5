import fc from 'fast-check';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { savedCallsOf } from '../../../src/core/saved/fork';
import { createChatActions } from '../../../src/provider/chat-actions';
import { createComposer } from '../../../src/provider/composer';
import { callsOfMessage } from '../../../src/provider/message-calls';
import { createThreadLink } from '../../../src/provider/threads/thread-link';
import { memoryThreads } from '../../../stories/chat/threads/memory-threads';

afterEach(() => vi.useRealTimers());

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A provider's runtime and threads, without React or a DOM. */
function openTab(store, options) {
  const agent = new Agent(options);
  const decide = (decision) => link.decide(decision);
  const composer = createComposer(agent, decide);
  const link = createThreadLink({ agent, composer }, store, false);
  link.guard();
  const close = link.mount();
  const calls = () => agent.getMessages().flatMap(callsOfMessage);
  return { link, close, calls, actions: createChatActions(agent, composer, decide) };
}

const COMMANDS = {
  allow: ({ actions }, id) => actions.approveToolCall(id),
  deny: ({ actions }, id) => actions.rejectToolCall(id),
  cancel: ({ actions }, id) => actions.cancelToolCall(id),
  retry: ({ actions }, id) => actions.retryToolCall(id),
  stop: ({ actions }) => actions.stopGeneration(),
  send: ({ actions }) => actions.sendMessage('go'),
  comeBack: ({ link }) => link.withKeeper((keeper) => keeper.catchUp()),
  copy: ({ link }) => link.withKeeper((keeper) => keeper.continueAsCopy()),
};

const delay = fc.constantFrom(0, 10, 300);
const steps = fc.array(
  fc.record({
    tab: fc.nat(1),
    command: fc.constantFrom('allow', 'allow', 'deny', ...Object.keys(COMMANDS)),
    call: fc.nat(1),
    wait: fc.constantFrom(0, 15, 320, 3000),
  }),
  { minLength: 2, maxLength: 12, size: 'max' },
);

test(
  'whatever two tabs do, a call runs once, and no record says that it did not',
  { timeout: 300_000 },
  async () => {
    await import('../../../src/provider/threads/thread-keeper');
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    let runsInAll = 0;

    async function play(scenario, delays, toolMs) {
      const store = memoryThreads();
      const slow =
        (ms, task) =>
        (...values) =>
          pause(ms)
            .then(() => task(...values))
            .then((answer) => pause(ms).then(() => answer));
      const runs = [];
      const denied = [];
      let count = 0;
      const execute = ({ n }) => (runs.push(n), pause(toolMs));
      const newCall = () => ({ name: 'pay', input: { n: ++count } });
      const open = (ms) =>
        openTab(
          { ...store, save: slow(ms, store.save), load: slow(ms, store.load) },
          {
            transport: scriptedTransport(({ messages }) =>
              messages.at(-1).content === 'go' ? { toolCalls: [newCall(), newCall()] } : 'Answered.',
            ),
            tools: [
              {
                name: 'pay',
                description: 'Pays.',
                parameters: { type: 'object' },
                needsApproval: true,
                execute,
              },
            ],
            auditEvents: true,
            onEvent: ({ type, data }) => type === 'tool_denied' && denied.push(data.input.n),
          },
        );
      const tabs = [];
      for (const ms of delays) {
        tabs.push(open(ms));
        await vi.dynamicImportSettled();
        await vi.advanceTimersByTimeAsync(1000);
        if (tabs.length === 1) void tabs[0].actions.sendMessage('go');
        await vi.advanceTimersByTimeAsync(3000);
      }
      expect(tabs[1].calls()).toHaveLength(2);
      const retried = new Set();
      for (const { tab, command, call, wait } of scenario) {
        const { id, arguments: args } = tabs[tab].calls().slice(-2)[call];
        if (command === 'retry') retried.add(args.n);
        void COMMANDS[command](tabs[tab], id);
        await vi.advanceTimersByTimeAsync(wait);
      }
      await vi.advanceTimersByTimeAsync(10_000);

      const threads = await Promise.all((await store.list()).map(({ id }) => store.load(id)));
      const saved = threads.flatMap(({ conversation }) => conversation.messages.flatMap(savedCallsOf));
      const isTrue = ({ startedAt, outcome }) =>
        startedAt !== undefined || outcome.error?.includes('may have run');
      expect(saved.filter((call) => runs.includes(call.args.input?.n) && !isTrue(call))).toEqual([]);
      const runOnce = runs.filter((n) => !retried.has(n));
      expect(runOnce).toEqual([...new Set(runOnce)]);
      expect(runOnce.filter((n) => denied.includes(n))).toEqual([]);
      runsInAll += runs.length;
      for (const tab of tabs) tab.close();
      vi.clearAllTimers();
    }

    const numRuns = Number(process.env.TABS_RUNS ?? 200);
    await fc.assert(fc.asyncProperty(steps, fc.tuple(delay, delay), delay, play), {
      seed: 1,
      numRuns,
      includeErrorInReport: true,
    });
    expect(runsInAll).toBeGreaterThan(numRuns / 4);
  },
);
