import { openDB } from 'idb';
import { AgentProvider, indexedDbThreads, useAgentChat, useAgentThreads } from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { renderHook } from 'vitest-browser-react';
import released from './format-2/indexed-db.json';

const { summaries, conversations } = released.tables;

/** Makes a database that is just as release 0.2.0 left it. */
async function restoreDatabase() {
  const name = crypto.randomUUID();
  const database = await openDB(`toolcards:${name}`, released.version, {
    upgrade(created) {
      for (const [table, rows] of Object.entries(released.tables)) {
        const store = created.createObjectStore(table);
        for (const { key, value } of rows) void store.put(value, key);
      }
    },
  });
  database.close();
  return name;
}

test('every thread of release 0.2.0 is listed, opens whole, and takes a new message', async () => {
  const store = indexedDbThreads(await restoreDatabase());
  const transport = scriptedTransport(() => 'Still here.');
  const { result } = await renderHook(() => ({ chat: useAgentChat(), history: useAgentThreads() }), {
    wrapper: ({ children }) => (
      <AgentProvider transport={transport} threads={store}>
        {children}
      </AgentProvider>
    ),
  });
  const newestFirst = summaries
    .map(({ value: { id, title, updatedAt } }) => ({ id, title, updatedAt }))
    .toSorted((a, b) => b.updatedAt - a.updatedAt);
  await expect.poll(() => result.current.history.threads).toMatchObject(newestFirst);

  // The newest is open already, and leaving it would stop its waiting call.
  for (const { id: key } of newestFirst) {
    const { value } = conversations.find((row) => row.key === key);
    await result.current.history.open(key);
    await expect.poll(() => result.current.chat.threadId).toBe(key);
    expect(result.current.chat.exportConversation().messages).toMatchObject(value.messages);
    await result.current.chat.sendMessage('Are you there?');
    await expect
      .poll(async () => JSON.stringify(await store.load(key)), { timeout: 10_000 })
      .toContain('Still here.');
  }
  expect(await store.list()).toHaveLength(summaries.length);
});
