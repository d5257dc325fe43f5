import { expect, test } from 'vitest';
import { measureSize } from '../../../scripts/lib/measure-size.js';

const THREAD_PARTS = ['/idb/', 'thread-keeper', 'thread-writer', 'src/chat/threads/'];

async function threadPartsIn(names) {
  const { modules } = await measureSize({ toolcards: names });
  return THREAD_PARTS.filter((part) => modules.some(({ id, bytes }) => bytes > 0 && id.includes(part)));
}

test('a provider without a store loads none of the code for threads', { timeout: 240_000 }, async () => {
  expect(await threadPartsIn(['AgentProvider', 'indexedDbThreads'])).toEqual(['/idb/']);
  expect(await threadPartsIn(['AgentProvider', 'useAgentChat'])).toEqual([]);
});
