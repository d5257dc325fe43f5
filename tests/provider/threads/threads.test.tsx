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

const QUESTION = { question: { message: 'Which?', schema: { type: 'string' } } };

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
    await late.reaches('completed');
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
  const titles = () => [...server.rows.values()].map(({ title }) => title);
  const atRest = () =>
    until(() => expect(JSON.stringify([...server.rows.values()])).not.toContain('"lease"'));
  const comeBack = () => window.dispatchEvent(new Event('focus'));

  /** The second tab still shows the approval that the first has allowed and run. */
  async function allowedInFirst(options?) {
    const [first, second] = await twoTabsWaiting(options);
    first.chat.approveToolCall(first.call().id);
    await stored('Answered.');
    await atRest();
    return [first, second];
  }

  /** Has the second tab open the thread while the first runs its tool. */
  async function runningInFirst(secondOptions?) {
    const { promise, resolve } = withResolvers();
    const first = await openTab(server.store, { execute: () => promise.then(() => 'wiped') });
    void first.chat.sendMessage('go');
    await stored('"waiting"');
    first.chat.approveToolCall(first.call().id);
    await until(() => expect(first.execute).toHaveBeenCalled());
    return [first, await openTab(server.store, secondOptions), resolve];
  }

  test('an approval that both allow at once runs once, and both show its result', async () => {
    const tabs = await twoTabsWaiting();
    for (const tab of tabs) tab.chat.approveToolCall(tab.call().id);
    await Promise.all(tabs.map((tab) => tab.reaches('completed')));
    expect([tabs.flatMap((tab) => tab.execute.mock.calls).length, server.rows.size]).toEqual([1, 1]);
  });

  test.each([
    ['Deny', (tab) => tab.chat.rejectToolCall(tab.call().id, { reason: 'No.' })],
    ['Stop', (tab) => tab.chat.stopGeneration()],
    ['Cancel', (tab) => tab.chat.cancelToolCall(tab.call().id)],
  ])(
    '%s after an Allow in the other shows the result, and nothing ever says otherwise',
    async (_, decide) => {
      const [, second] = await allowedInFirst();
      const onEvent = vi.fn();
      second.rerender({ onEvent });
      decide(second);
      await second.reaches('completed');
      expect([...second.statuses]).toEqual(['approval_requested', 'completed']);
      expect(onEvent.mock.calls.map(([{ type }]) => type)).not.toContain('tool_denied');
      expect([second.requests, titles(), second.history.error.reason]).toEqual([[], ['go'], 'outdated']);
    },
  );

  test('a message after an Allow in the other follows its result, in the same thread', async () => {
    const [, second] = await allowedInFirst();
    await second.say('And now?');
    await stored('And now?');
    expect([...second.statuses]).toEqual(['approval_requested', 'completed']);
    expect([JSON.stringify(second.requests).includes('wiped'), titles()]).toEqual([true, ['go']]);
  });

  test('Retry of a call that the other has retried does not run it', async () => {
    const [first] = await twoTabsWaiting();
    await first.chat.stopGeneration();
    await stored('"stopped"');
    const second = await openTab(server.store);
    first.chat.retryToolCall(first.call().id);
    await first.reaches('approval_requested');
    first.chat.approveToolCall(first.call().id);
    await stored('Answered.');
    second.chat.retryToolCall(second.call().id);
    await second.reaches('completed');
    expect([...second.statuses]).toEqual(['stopped', 'completed']);
  });

  test('a Deny holds against an Allow in the other tab, and against one that follows it at once', async () => {
    const [first, second] = await twoTabsWaiting();
    first.chat.rejectToolCall(first.call().id);
    first.chat.approveToolCall(first.call().id);
    await stored('denied');
    second.chat.approveToolCall(second.call().id);
    await second.reaches('denied');
    expect([first.execute.mock.calls, second.execute.mock.calls]).toEqual([[], []]);
  });

  test('a Deny that is still being saved holds against an Allow in the other', async () => {
    const [first, second] = await twoTabsWaiting();
    const { promise, resolve } = withResolvers();
    server.intercept = (request, answer) =>
      request
        .clone()
        .text()
        .then((body) => (body.includes('"denied"') ? promise.then(answer) : answer()));
    first.chat.rejectToolCall(first.call().id);
    await first.reaches('denied');
    second.chat.approveToolCall(second.call().id);
    await until(() => expect(second.history.error?.reason).toBe('busy'));
    resolve();
    await second.reaches('denied');
    expect(second.execute).not.toHaveBeenCalled();
  });

  test.each([
    ['yes', { needsApproval: true }, 'waiting', (tab) => tab.chat.approveToolCall(tab.call().id)],
    ['Skip', QUESTION, 'questioned', (tab) => tab.chat.answerToolCall(tab.call().id)],
    ['answer', QUESTION, 'questioned', (tab) => tab.chat.answerToolCall(tab.call().id, 'us')],
  ])("a server's call that has gone on gets no second %s", async (_, work, waitsAs, decide) => {
    const [first, second] = await twoTabsWaiting(
      { script: calling({ name: 'drop', server: work }) },
      waitsAs,
    );
    let atRequest;
    const model = scriptedTransport(() => 'Answered.');
    first.rerender({ transport: (request) => ((atRequest = reopenedCalls()[0]), model(request)) });
    if (work === QUESTION) first.chat.answerToolCall(first.call().id, 'eu');
    else decide(first);
    await first.reaches('completed');
    expect(atRequest).toMatchObject({ status: 'stopped', startedAt: expect.any(Number) });

    decide(second);
    await second.reaches('completed');
    expect([second.requests, second.statuses.has('denied'), titles()]).toEqual([[], false, ['go']]);
  });

  test("a yes for a server's sub-call is held back too", async () => {
    const subCalls = [{ name: 'drop', server: { needsApproval: true } }];
    const [first, second] = await twoTabsWaiting({
      script: calling({ name: 'agent', server: { subCalls } }),
    });
    first.chat.approveToolCall(first.call().subCalls[0].id);
    await first.reaches('completed');
    second.chat.approveToolCall(second.call().subCalls[0].id);
    await second.reaches('completed');
    expect(second.requests).toEqual([]);
  });

  test('a tab that opens while the other runs a tool shows it running, decides nothing, and follows', async () => {
    const [, second, finish] = await runningInFirst();
    expect([second.call().status, second.call().canRetry]).toEqual(['executing', undefined]);
    expect([second.chat.messages.at(-1).isStopped, second.history.error.reason]).toEqual([undefined, 'busy']);
    second.chat.cancelToolCall(second.call().id);
    second.chat.retryToolCall(second.call().id);
    await second.chat.sendMessage('Hurry');
    finish();
    await until(() =>
      expect([second.texts().at(-1), second.history.error]).toEqual(['Answered.', undefined]),
    );
    expect([[...second.statuses], second.chat.inputValue]).toEqual([['executing', 'completed'], 'Hurry']);
    expect([second.requests, titles()]).toEqual([[], ['go']]);
  });

  test('a tool that runs for minutes keeps its thread, until its tab falls silent', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    const store = memoryThreads();
    let isAlive = true;
    const mortal = {
      ...store,
      save: (...values) => (isAlive ? store.save(...values) : new Promise(() => {})),
    };
    const tools = [makeTool('wipe', () => new Promise(() => {}))];
    const first = await openTab(() => mortal, { tools });
    void first.chat.sendMessage('go');
    await until(() => expect(first.call().startedAt).toBeDefined());
    const second = await openTab(() => store, { tools });
    await vi.advanceTimersByTimeAsync(180_000);
    expect([...second.statuses]).toEqual(['executing']);
    isAlive = false;
    await vi.advanceTimersByTimeAsync(33_000);
    await second.reaches('stopped');
    expect([second.call().canRetry, second.history.error]).toEqual([true, undefined]);
  });

  test('a reload does not wait for the lease of its own last page', async () => {
    const [first] = await runningInFirst();
    const release = hold((request) => request.method === 'POST');
    sessionStorage.clear();
    first.close();
    const reloaded = await openTab(server.store, { isReload: true });
    expect([reloaded.call().status, reloaded.history.error]).toEqual(['stopped', undefined]);
    release();
  });

  test('a Deny while the store was down is corrected, on screen and in a copy that is marked as one', async () => {
    const [first, second] = await allowedInFirst();
    server.intercept = failSaves;
    second.chat.rejectToolCall(second.call().id);
    await second.reaches('denied');
    await second.say('Only here');
    server.intercept = undefined;
    await second.history.refresh();
    await second.reaches('completed');
    await stored('Only here');
    expect([titles(), second.history.error?.reason]).toEqual([['go', 'Copy: go'], 'conflict']);
    expect(JSON.stringify([...server.rows.values()])).not.toContain('"denied"');

    for (const isReload of [true, false]) {
      const tab = await openTab(server.store, { isReload });
      expect(tab.texts()).toEqual(first.texts());
    }

    expect(await second.history.continueAsCopy()).toBe(true);
    await until(() => expect(second.history.error).toBeUndefined());
    void second.chat.sendMessage('go');
    await second.reaches('approval_requested');
    second.chat.approveToolCall(second.call().id);
    await second.reaches('completed');
    expect([titles().length, second.history.activeId === first.history.activeId]).toEqual([2, false]);
  });

  test('a copy neither offers nor denies a call that the original can still run', async () => {
    const [first, second] = await twoTabsWaiting({ script: calling({ name: 'wipe' }, { name: 'wipe' }) });
    first.chat.approveToolCall(first.calls()[0].id);
    await stored('wiped');
    server.intercept = failSaves;
    await second.say('Only here');
    server.intercept = undefined;
    expect(await second.history.refresh()).toBe(true);
    await stored('Only here');
    await second.history.continueAsCopy();
    await until(() => expect(second.history.error).toBeUndefined());
    expect(second.calls()).toMatchObject([
      { status: 'completed' },
      { status: 'error', error: expect.stringContaining('may have run') },
    ]);
  });

  test('nothing is decided if the store refuses the save and cannot say why', async () => {
    const [, second] = await allowedInFirst();
    server.intercept = (request) =>
      request.method === 'GET' ? new Response(null, { status: 503 }) : undefined;
    await second.chat.rejectToolCall(second.call().id);
    await until(() => expect(second.history.error?.reason).toBe('failed'));
    expect([...second.statuses]).toEqual(['approval_requested']);
  });

  test('a thread that another tab deleted is called deleted, and what was added to it is kept', async () => {
    seed(pastThread('Old', 'A', 1));
    const tab = await openTab(server.store);
    server.rows.clear();
    await tab.say('More');
    await stored('Answered.');
    await until(() => expect([titles(), tab.history.error?.reason]).toEqual([['Copy: Old'], 'missing']));
    expect(tab.history.error.message).toContain('deleted in another tab');
  });

  test.each([
    ['Deny', (tab) => tab.chat.rejectToolCall(tab.call().id)],
    ['a return to the tab', comeBack],
  ])(
    'after the other has run a call and deleted the thread, %s says that it may have run',
    async (_, act) => {
      const [first, second] = await allowedInFirst();
      await first.history.remove(first.history.activeId);
      act(second);
      await second.reaches('error');
      expect([second.history.error.reason, second.call().error, titles()]).toEqual([
        'missing',
        expect.stringContaining('may have run'),
        [],
      ]);
    },
  );

  test('a tab at an approval catches up when the person returns to it', async () => {
    const [, second] = await allowedInFirst();
    comeBack();
    await second.reaches('completed');
    expect(second.history.error).toBeUndefined();
  });
});

describe('whose threads, and where in them', () => {
  const file = new File(['a,b'], 'sales.csv');

  test.each([
    ['at once', (tab, bob) => tab.rerender({ threads: bob })],
    ['by way of none', (tab, bob) => [undefined, bob].forEach((threads) => tab.rerender({ threads }))],
  ])("when Ann's store gives way to Bob's %s, her chat and her draft stay hers", async (_, change) => {
    const bob = memoryThreads([pastThread("Bob's", 'B', 1)]);
    const save = vi.spyOn(bob, 'save');
    const initialConversation = pastThread("Ann's", 'A', 2).conversation;
    const tab = await openTab(server.store, { initialConversation });
    const release = hold(() => true);
    await tab.say('Last words');
    tab.chat.setInputValue('Unsent');
    change(tab, bob);
    expect([tab.texts(), tab.chat.inputValue]).toEqual([[], '']);
    release();
    await until(() => expect(tab.texts()).toEqual(["Bob's", 'B']));
    await stored('Answered.');
    expect([save.mock.calls, tab.chat.inputValue]).toEqual([[], '']);

    tab.rerender({ threads: server.store() });
    await until(() => expect([tab.texts()[2], tab.chat.inputValue]).toEqual(['Last words', 'Unsent']));
  });

  test('a chat that began without a store goes into the first one', async () => {
    const tab = mountTab(() => undefined);
    await tab.say('Before signing in');
    tab.rerender({ threads: server.store() });
    await tab.say('After');
    await stored('Before signing in');
  });

  test('each thread, and the new chat, keeps its own draft', async () => {
    seed(pastThread('Old', 'A', 9), pastThread('New', 'B', 1));
    const tab = await openTab(server.store);
    const draft = () => [tab.composer.getValue(), tab.composer.getFiles()];
    tab.composer.addToDraft({ text: 'For New', files: [file] });
    tab.chat.resetConversation();
    expect(draft()).toEqual(['', []]);
    tab.chat.setInputValue('For a new chat');
    await tab.history.open('past-9');
    expect(draft()).toEqual(['', []]);
    await tab.history.open('past-1');
    expect(draft()).toEqual(['For New', [file]]);
    tab.chat.resetConversation();
    expect(draft()).toEqual(['For a new chat', []]);
  });

  test('what is typed while the latest thread loads stays in the box', async () => {
    seed(pastThread('Old', 'A', 1));
    const tab = mountTab(server.store);
    tab.chat.setInputValue('Early');
    await until(() => expect([tab.texts(), tab.chat.inputValue]).toEqual([['Old', 'A'], 'Early']));
  });

  test.each([
    ['an old thread', (tab) => tab.history.open('past-9'), ['Old', 'A']],
    ['a new chat', (tab) => tab.chat.resetConversation(), []],
  ])('a reload stays in %s with its draft, and a new tab opens the latest', async (_, move, texts) => {
    seed(pastThread('Old', 'A', 9), pastThread('New', 'B', 1));
    const tab = await openTab(server.store);
    await move(tab);
    tab.chat.setInputValue('Unsent');
    tab.close();
    const reloaded = await openTab(server.store, { isReload: true });
    expect([reloaded.texts(), reloaded.chat.inputValue]).toEqual([texts, 'Unsent']);
    const other = await openTab(server.store);
    expect([other.texts(), other.chat.inputValue]).toEqual([['New', 'B'], '']);
  });

  test('a store without an id passes no draft on to the next', async () => {
    const nameless = () => ({ ...server.store(), id: undefined });
    const tab = await openTab(nameless);
    tab.chat.setInputValue('Private');
    tab.close();
    expect((await openTab(nameless, { isReload: true })).chat.inputValue).toBe('');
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
    const store = { ...memoryThreads(), save: async () => {} };
    const tab = await openTab(() => store);
    await tab.say('Hello');
    await until(() => expect(tab.history.error?.message).toContain('`save` must give a revision'));
  });
});
