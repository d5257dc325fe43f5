// @vitest-environment jsdom
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { memoryThreads, pastThread } from '../../../stories/chat/threads/memory-threads';
import { openTab, until } from './harness';

let store;
const open = (options?) => openTab(() => store, options);
const titles = async () => (await store.list()).map(({ title }) => title);
const stored = (id, text) => until(async () => expect(JSON.stringify(await store.load(id))).toContain(text));

beforeEach(() => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  store = memoryThreads([]);
});
afterEach(cleanup);

async function seed(...threads) {
  for (const thread of threads) await store.save(thread, { ifRevision: undefined });
  return threads;
}

test('a renamed thread keeps its place and its messages', async () => {
  const [, old] = await seed(pastThread('New', 'A', 1), pastThread('Old', 'B', 5));
  const tab = await open();
  expect(await tab.history.rename(old.id, '  Tax\n return ')).toBe(true);
  await until(() => expect(tab.history.threads.map(({ title }) => title)).toEqual(['New', 'Tax return']));
  expect((await store.load(old.id)).conversation).toMatchObject(old.conversation);
});

test.each(['its own tab', 'another tab'])('the name outlasts later saves by %s', async (who) => {
  const [{ id }] = await seed(pastThread('First', 'A', 1));
  const [renamer, other] = [await open(), await open()];
  await renamer.history.rename(id, 'Named');
  const writer = who === 'its own tab' ? renamer : other;
  for (const text of ['second', 'third']) {
    await writer.say(text);
    await stored(id, text);
  }
  expect(await titles()).toEqual(['Named']);
  expect(writer.history.error).toBeUndefined();
});

test('a rename from another tab disturbs no tool that runs, and no call that waits', async () => {
  let finish;
  const worker = await open({ execute: () => new Promise((resolve) => (finish = resolve)) });
  void worker.chat.sendMessage('go');
  await worker.reaches('approval_requested');
  await until(() => expect(worker.history.activeId).toBeDefined());
  const id = worker.history.activeId;
  await stored(id, 'wipe');
  const other = await open();
  expect(await other.history.rename(id, 'Waiting')).toBe(true);
  worker.chat.approveToolCall(worker.call().id);
  await until(() => expect(worker.execute).toHaveBeenCalledOnce());
  expect(await other.history.rename(id, 'Running')).toBe(true);
  finish('wiped');
  await stored(id, 'Answered.');
  expect(await titles()).toEqual(['Running']);
  expect(worker.history.error).toBeUndefined();
});

test('a blank title, a deleted thread and a store that fails change nothing', async () => {
  const [{ id }] = await seed(pastThread('First', 'A', 1));
  const tab = await open();
  expect(await tab.history.rename(id, ' ')).toBe(false);
  expect(await tab.history.rename('gone', 'Named')).toBe(false);
  await until(() => expect(tab.history.error).toMatchObject({ action: 'rename', reason: 'missing' }));
  store = { ...store, save: () => Promise.reject(new Error('Offline.')) };
  tab.rerender({});
  expect(await tab.history.rename(id, 'Named')).toBe(false);
  await until(() => expect(tab.history.error.message).toBe('The chat could not be renamed. Offline.'));
  expect(await titles()).toEqual(['First']);
});
