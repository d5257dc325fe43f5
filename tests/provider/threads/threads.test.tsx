// @vitest-environment jsdom
import { cleanup } from '@testing-library/react';
import { Agent } from 'toolcards/core';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { memoryThreads, pastThread } from '../../../stories/chat/threads/memory-threads';
import { calling, makeTool, mountTab, openTab, until } from './harness';
import { threadServer } from './thread-server';

let server: Awaited<ReturnType<typeof threadServer>>;

beforeEach(async () => {
  // The store answers when it does, so no update can be wrapped in `act`.
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  server = await threadServer();
});
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

const stored = (text) => until(() => expect(JSON.stringify([...server.rows.values()])).toContain(text));
const failSaves = (request) => (request.method === 'POST' ? new Response(null, { status: 503 }) : undefined);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function seed(...threads) {
  for (const thread of threads) server.rows.set(thread.id, { ...thread, revision: 1 });
}

/** The calls of the one stored thread, as a reload at this moment would show them. */
function reopenedCalls() {
  const [{ conversation }] = server.rows.values();
  const agent = new Agent({ transport: scriptedTransport([]), initialConversation: conversation });
  return agent.getMessages().flatMap(({ blocks = [] }) => blocks.flatMap(({ toolCalls = [] }) => toolCalls));
}

/** Holds back the answers to the requests that match, until the returned function is called. */
function hold(matches) {
  const { promise, resolve } = withResolvers();
  server.intercept = (request, answer) => (matches(request) ? promise.then(answer) : undefined);
  return resolve;
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve: () => resolve() };
}

async function twoTabsWaiting(options?, waitsAs = 'waiting') {
  const first = await openTab(server.store, options);
  void first.chat.sendMessage('go');
  await stored(`"name":"${waitsAs}"`);
  return [first, await openTab(server.store, options)];
}

describe('opening', () => {
  test('the latest thread reopens, and opening, leaving and unmounting write nothing', async () => {
    seed(pastThread('Old', 'A', 9), pastThread('New', 'B', 1));
    const tab = await openTab(server.store);
    expect([tab.texts(), tab.history.threads.map(({ title }) => title)]).toEqual([
      ['New', 'B'],
      ['New', 'Old'],
    ]);
    expect(await tab.history.open('past-9')).toBe(true);
    await until(() => expect([tab.texts(), tab.history.activeId]).toEqual([['Old', 'A'], 'past-9']));
    window.dispatchEvent(new Event('pagehide'));
    tab.unmount();
    await pause(50);
    expect(server.saves).toEqual([]);
  });

  test("a waiting call stays waiting through an unmount, and its tool's new title is no change", async () => {
    const [first, second] = await twoTabsWaiting();
    const { length } = server.saves;
    second.rerender({ tools: [makeTool('wipe', () => 1, { needsApproval: true, displayName: 'Wipe all' })] });
    await until(() => expect(second.call().displayName).toBe('Wipe all'));
    first.unmount();
    second.unmount();
    await pause(50);
    expect([server.saves.length, reopenedCalls()[0].status]).toEqual([length, 'approval_requested']);
  });

  test('initialConversation wins, and goes on in its stored thread', async () => {
    const old = pastThread('Old', 'A', 9);
    seed(old, pastThread('New', 'B', 1));
    const tab = await openTab(server.store, { initialConversation: old.conversation });
    expect([tab.texts(), server.saves]).toEqual([['Old', 'A'], []]);
    await tab.say('More');
    await stored('Answered.');
    expect([server.rows.size, tab.history.error]).toEqual([2, undefined]);
  });

  test('an initialConversation that the store has moved past cannot run its approval again', async () => {
    const [first] = await twoTabsWaiting();
    const initialConversation = first.chat.exportConversation();
    first.chat.approveToolCall(first.call().id);
    await stored('Answered.');
    const late = await openTab(server.store, { initialConversation });
    late.chat.approveToolCall(late.call().id);
    await late.reaches('error');
    expect(late.execute).not.toHaveBeenCalled();
  });

  test.each([
    ['list', (request) => request.url.endsWith('/threads')],
    ['thread', (request) => request.url.endsWith('past-1')],
  ])('a message sent while the %s loads stays, in a thread of its own', async (_, matches) => {
    seed(pastThread('Old', 'A', 1));
    let isHeld = false;
    const release = hold((request) => matches(request) && (isHeld = true));
    const tab = mountTab(server.store);
    await until(() => expect(isHeld).toBe(true));
    await tab.say('Early');
    await stored('Answered.');
    release();
    await until(() => expect(tab.history.isLoading).toBe(false));
    expect(tab.texts()).toEqual(['Early', 'Answered.']);
    expect(tab.history.threads.map(({ title }) => title)).toEqual(['Early', 'Old']);
  });

  test('threads that are left in the tick of the mount are all kept', async () => {
    const tab = mountTab(server.store);
    for (const text of ['One', 'Two', 'Three']) {
      tab.chat.resetConversation();
      void tab.chat.sendMessage(text);
    }
    await until(() =>
      expect(tab.history.threads.map(({ title }) => title).sort()).toEqual(['One', 'Three', 'Two']),
    );
    expect(tab.history.error).toBeUndefined();
  });

  test.each([{ version: 2, messages: 'torn' }, { version: 99 }, null])(
    'the unreadable thread %j spares the others, and is not written over',
    async (conversation) => {
      seed({ ...pastThread('Bad', '', 1), conversation }, pastThread('Good', 'A', 9));
      server.rows.set('no row', { id: 7 });
      const tab = await openTab(server.store);
      expect([tab.texts(), tab.history.error.reason]).toEqual([[], 'unreadable']);
      await tab.say('Hello');
      expect(await tab.history.open('past-9')).toBe(true);
      await stored('Answered.');
      expect(server.rows.get('past-1')).toMatchObject({ conversation, revision: 1 });
      await until(() => expect([tab.texts(), tab.history.error]).toEqual([['Good', 'A'], undefined]));
    },
  );

  test('a tab at rest catches up when the person returns to it', async () => {
    seed(pastThread('Old', 'A', 1));
    const [first, second] = [await openTab(server.store), await openTab(server.store)];
    await first.say('More');
    await stored('Answered.');
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => expect(second.texts()).toEqual(first.texts()));
  });
});

describe('saving', () => {
  test('streamed text is batched, and flushed when the page hides', async () => {
    const { promise, resolve } = withResolvers();
    async function* transport() {
      for (let word = 0; word < 20; word++)
        yield await pause(17).then(() => ({ type: 'text', delta: `w${word} ` }));
      await promise;
    }
    const store = memoryThreads();
    const save = vi.spyOn(store, 'save');
    const tab = await openTab(() => store, { transport });
    void tab.chat.sendMessage('Talk');
    await until(() => expect(tab.texts()[1]).toContain('w19'));
    window.dispatchEvent(new Event('pagehide'));
    await pause(0);
    expect(JSON.stringify(save.mock.lastCall)).toContain('w19');
    expect(save.mock.calls.length).toBeLessThan(10);
    resolve();
  });

  test('when a tool starts, the store reopens it as one that may have taken effect', async () => {
    const tools = ['a', 'b', 'c'].map((name) =>
      makeTool(name, () => void atStart.push([name, reopenedCalls()])),
    );
    const atStart = [];
    const tab = await openTab(server.store, {
      tools,
      script: calling({ name: 'a' }, { name: 'b' }, { name: 'c' }),
    });
    await tab.chat.sendMessage('go');
    expect(atStart.map(([name]) => name)).toEqual(['a', 'b', 'c']);
    for (const [name, calls] of atStart)
      expect(calls.find((call) => call.name === name)).toMatchObject({
        status: 'stopped',
        startedAt: expect.any(Number),
      });
  });

  test('a message of only a file is saved with it, under its name', async () => {
    const tab = await openTab(server.store);
    await tab.chat.sendMessage('', { files: [new File(['a,b'], 'sales.csv', { type: 'text/csv' })] });
    await stored('Answered.');
    const reopened = await openTab(server.store);
    expect(reopened.history.threads[0].title).toBe('sales.csv');
    expect(reopened.chat.messages[0].parts).toMatchObject([{ url: 'data:text/csv;base64,YSxi' }]);
  });

  test('Stop during the save keeps the tool from starting', async () => {
    const [tab] = await twoTabsWaiting();
    const release = hold(() => true);
    tab.chat.approveToolCall(tab.call().id);
    await tab.reaches('executing');
    tab.chat.stopGeneration();
    release();
    await until(() =>
      expect(reopenedCalls()[0]).toSatisfy((call) => call.status === 'stopped' && !call.startedAt),
    );
    expect(tab.execute).not.toHaveBeenCalled();
  });

  test('deleting the open thread stops it, and no late save brings it back', async () => {
    const [tab] = await twoTabsWaiting();
    expect(await tab.history.remove(tab.history.activeId)).toBe(true);
    await until(() => expect([tab.texts(), tab.history.threads]).toEqual([[], []]));
    await pause(50);
    expect([server.rows.size, tab.history.error]).toEqual([0, undefined]);
  });
});

describe('two tabs', () => {
  test('an approval that both allow at once runs once, and Retry does not get round that', async () => {
    const tabs = await twoTabsWaiting();
    for (const tab of tabs) tab.chat.approveToolCall(tab.call().id);
    await until(() => expect(tabs.map((tab) => tab.call().status).sort()).toEqual(['completed', 'error']));
    const late = tabs.find((tab) => tab.call().status === 'error');
    await late.idle();
    expect(late.call().error).toBe(
      'This chat was changed in another tab, where the call may have run. The call did not start here.',
    );
    const { length } = late.requests;

    late.chat.retryToolCall(late.call().id);
    await late.reaches('approval_requested');
    late.chat.approveToolCall(late.call().id);
    await late.reaches('error');
    expect([tabs.flatMap((tab) => tab.execute.mock.calls).length, late.requests.length]).toEqual([1, length]);
    expect(late.history.error.reason).toBe('conflict');

    await stored('Answered.');
    await late.history.open(late.history.activeId);
    await until(() => expect([late.call().status, late.history.error]).toEqual(['completed', undefined]));
    expect(server.rows.size).toBe(1);
  });

  test('a Deny in one holds against an Allow in the other', async () => {
    const [first, second] = await twoTabsWaiting();
    first.chat.rejectToolCall(first.call().id);
    await stored('denied');
    second.chat.approveToolCall(second.call().id);
    await second.reaches('error');
    expect(second.execute).not.toHaveBeenCalled();
  });

  test.each([
    ['yes', { needsApproval: true }, 'waiting', 'The call did not start here.'],
    [
      'answer',
      { question: { message: 'Which?', schema: { type: 'string' } } },
      'questioned',
      'The answer was not sent.',
    ],
  ])("a server's call gets its %s once", async (kind, work, waitsAs, consequence) => {
    const [first, second] = await twoTabsWaiting(
      { script: calling({ name: 'drop', server: work }) },
      waitsAs,
    );
    const decide = (tab) =>
      kind === 'yes' ? tab.chat.approveToolCall(tab.call().id) : tab.chat.answerToolCall(tab.call().id, 'eu');
    let atRequest;
    const model = scriptedTransport(() => 'Answered.');
    first.rerender({ transport: (request) => ((atRequest = reopenedCalls()[0]), model(request)) });
    decide(first);
    await first.reaches('completed');
    expect(atRequest).toMatchObject({ status: 'stopped', startedAt: expect.any(Number) });

    decide(second);
    await second.reaches('error');
    expect([second.requests, second.call().startedAt]).toEqual([[], undefined]);
    expect(second.call().error).toContain(consequence);
    await second.say('And now?');
    expect(JSON.stringify(second.requests)).not.toContain('"approved"');
  });

  test("a yes for a server's sub-call is held back too", async () => {
    const subCalls = [{ name: 'drop', server: { needsApproval: true } }];
    const [first, second] = await twoTabsWaiting({
      script: calling({ name: 'agent', server: { subCalls } }),
    });
    first.chat.approveToolCall(first.call().subCalls[0].id);
    await first.reaches('completed');
    second.chat.approveToolCall(second.call().subCalls[0].id);
    await second.idle();
    await until(() => expect(second.call().subCalls[0].error).toContain('changed in another tab'));
    expect(second.requests).toEqual([]);
  });

  test('what only the late tab has becomes a copy, in which no earlier call can run', async () => {
    const [first, second] = await twoTabsWaiting({ script: calling({ name: 'wipe' }, { name: 'wipe' }) });
    const original = first.history.activeId;
    first.chat.approveToolCall(first.call().id);
    await stored('wiped');
    second.chat.rejectToolCall(second.calls()[0].id, { reason: 'Only here' });
    await stored('Only here');
    expect(JSON.stringify(server.rows.get(original))).not.toContain('Only here');

    const third = await openTab(server.store);
    expect(third.calls().map(({ status, canRetry }) => [status, canRetry])).toEqual([
      ['denied', undefined],
      ['error', undefined],
    ]);

    expect(await second.history.continueAsCopy()).toBe(true);
    await until(() => expect(second.history.error).toBeUndefined());
    expect(second.calls().some(({ canRetry }) => canRetry)).toBe(false);
    void second.chat.sendMessage('go');
    await second.reaches('approval_requested');
    second.chat.approveToolCall(second.call().id);
    await second.reaches('completed');
    expect([server.rows.size, second.history.activeId === original]).toEqual([2, false]);
  });

  test('a thread that another tab deleted stays deleted, and what was added to it is kept', async () => {
    seed(pastThread('Old', 'A', 1));
    const tab = await openTab(server.store);
    server.rows.clear();
    await tab.say('More');
    await stored('Answered.');
    expect([server.rows.has('past-1'), tab.history.error.reason]).toEqual([false, 'conflict']);
  });
});

describe('a store that fails', () => {
  test('no tool starts and nothing leaves the screen, until it is back', async () => {
    const [tab] = await twoTabsWaiting();
    server.intercept = failSaves;
    tab.chat.approveToolCall(tab.call().id);
    await tab.reaches('error');
    await tab.idle();
    expect(tab.call().error).toBe('The chat could not be saved. The call did not start here.');
    expect(tab.history.error).toMatchObject({
      action: 'save',
      reason: 'failed',
      message: expect.stringContaining('HTTP 503'),
    });
    expect(tab.execute).not.toHaveBeenCalled();

    server.intercept = undefined;
    tab.chat.retryToolCall(tab.call().id);
    await tab.reaches('approval_requested');
    tab.chat.approveToolCall(tab.call().id);
    await stored('Answered.');
    expect([tab.execute.mock.calls.length, tab.history.error]).toEqual([1, undefined]);
  });

  test('a retry that is held back still says that the first attempt may have taken effect', async () => {
    const tab = await openTab(server.store, { tools: [makeTool('wipe', () => new Promise(() => {}))] });
    void tab.chat.sendMessage('go');
    await until(() => expect(tab.call().startedAt).toBeDefined());
    tab.chat.stopGeneration();
    server.intercept = failSaves;
    tab.chat.retryToolCall(tab.call().id);
    await tab.reaches('error');
    expect(tab.call().error).toContain('An earlier attempt may have taken effect.');
  });

  test('a save whose answer was lost is not taken for another tab', async () => {
    const tab = await openTab(server.store);
    server.intercept = (request, answer) => answer().then((response) => failSaves(request) ?? response);
    await tab.say('One');
    await until(() => expect(tab.history.error?.reason).toBe('failed'));
    server.intercept = undefined;
    await tab.say('Two');
    await stored('Two');
    await until(() => expect([tab.history.error, server.rows.size]).toEqual([undefined, 1]));
  });

  test('a thread that was left unsaved is saved once the store is back', async () => {
    const tab = await openTab(server.store);
    server.intercept = failSaves;
    await tab.say('Keep me');
    tab.chat.resetConversation();
    await until(() => expect([tab.texts(), tab.history.error?.action]).toEqual([[], 'save']));
    server.intercept = undefined;
    await tab.history.refresh();
    await stored('Keep me');
  });

  test('a failed deletion keeps the thread on screen', async () => {
    seed(pastThread('Old', 'A', 1));
    const tab = await openTab(server.store);
    server.intercept = () => new Response(null, { status: 500 });
    expect(await tab.history.remove('past-1')).toBe(false);
    await until(() => expect(tab.history.error?.action).toBe('remove'));
    expect(tab.texts()).toEqual(['Old', 'A']);
  });

  test("an attached agent's call is saved before it starts, and held back without a save", async () => {
    const atStart = [];
    const step = makeTool('step', () => {
      atStart.push(reopenedCalls()[0].subCalls.at(-1));
      server.intercept = failSaves;
    });
    const delegate = makeTool('delegate', (_args, _context, { attach }) => {
      const once = { toolCalls: [{ name: 'step' }] };
      const agent = new Agent({ transport: scriptedTransport([once, once, 'Gave up.']), tools: [step] });
      attach(agent);
      return agent.sendMessage('Work');
    });
    const tab = await openTab(server.store, { tools: [delegate], script: calling({ name: 'delegate' }) });
    void tab.chat.sendMessage('go');
    await tab.reaches('completed');
    expect(atStart).toMatchObject([{ status: 'stopped', startedAt: expect.any(Number) }]);
    expect(tab.call().subCalls[1].error).toContain('could not be saved');
  });

  test('one that never answers ends the loading, and fails the call', async () => {
    const never = () => new Promise(() => {});
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const tab = mountTab(() => ({ list: never, load: never, save: never, remove: never }), {
      tools: [makeTool('wipe', () => 'wiped')],
    });
    void tab.chat.sendMessage('go');
    await until(() => {
      vi.advanceTimersByTime(15_000);
      expect([tab.history.isLoading, tab.call()?.status, tab.chat.isStreaming]).toEqual([
        false,
        'error',
        false,
      ]);
    });
    expect(tab.history.error.reason).toBe('timeout');
  });

  test('one that gives no revision is named as the cause', async () => {
    const tab = await openTab(() => ({ ...memoryThreads(), save: async () => {} }));
    await tab.say('Hello');
    await until(() => expect(tab.history.error?.message).toContain('`save` must give a revision'));
  });
});
