// @vitest-environment jsdom
import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openTab, until } from './harness';
import { threadServer } from './thread-server';

let server: Awaited<ReturnType<typeof threadServer>>;

beforeEach(async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  server = await threadServer();
});
afterEach(cleanup);

const rows = () => JSON.stringify([...server.rows.values()]);
const stored = (text) => until(() => expect(rows()).toContain(text));
const atRest = () => until(() => expect(rows()).toMatch(/^(?!.*"lease").*Answered/));

async function allowed(options?) {
  const tab = await openTab(server.store, options);
  void tab.chat.sendMessage('go');
  await tab.reaches('approval_requested');
  tab.chat.approveToolCall(tab.call().id);
  await until(() => expect(tab.execute).toHaveBeenCalled());
  return tab;
}

test('an edit is saved in the same thread, and reopens with the call that ran', async () => {
  const tab = await allowed();
  await atRest();
  await tab.chat.editMessage(tab.chat.messages[0].id, 'Other');
  await stored('Other');
  await atRest();
  const next = await openTab(server.store);
  await until(() => expect(next.texts()).toEqual(['Other', 'Answered.']));
  expect([server.rows.size, next.call().status, next.execute.mock.calls]).toEqual([1, 'completed', []]);
});

test('while another tab is at work, nothing is taken back, and an edit goes to the message box', async () => {
  await allowed({ execute: () => new Promise(() => {}) });
  const second = await openTab(server.store);
  await second.reaches('executing');
  await second.chat.regenerate(second.chat.messages[1].id);
  await second.chat.editMessage(second.chat.messages[0].id, 'Other');
  expect([second.texts()[0], second.requests, second.composer.getValue()]).toEqual(['go', [], 'Other']);
});

test('an edit in a tab that is behind loses neither itself nor what the other tab added', async () => {
  const first = await openTab(server.store);
  await first.say('One');
  await atRest();
  const second = await openTab(server.store, { script: () => ({ error: 'Down' }) });
  await until(() => expect(second.texts()).toHaveLength(2));
  await first.say('Two');
  await stored('Two');
  void second.chat.editMessage(second.chat.messages[0].id, 'Other');
  second.chat.stopGeneration();
  await stored('Other');
  expect(rows()).toContain('Two');
});
