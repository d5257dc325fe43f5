import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bundleStyles } from '../../scripts/lib/bundle-styles.js';
import { measureSize } from '../../scripts/lib/measure-size.js';

const CHAT_PARTS = [
  'src/chat/',
  'chat-labels',
  '/marked/',
  'use-stick-to-bottom',
  'character-entities',
  'IconSparkles',
];

async function chatPartsIn(names) {
  const { modules } = await measureSize({ toolcards: names });
  return CHAT_PARTS.filter((part) => modules.some(({ id, bytes }) => bytes > 0 && id.includes(part)));
}

test(
  'only an app that imports AgentChat gets its code, words and libraries',
  { timeout: 120_000 },
  async () => {
    expect(await chatPartsIn(['AgentChat'])).toEqual(CHAT_PARTS);
    expect(await chatPartsIn(['ToolCallCard', 'ToolCallGroup', 'AgentProvider', 'useAgentChat'])).toEqual([]);
  },
);

test('the stylesheet, with the chat in it, is at most 6 kB gzipped', () => {
  expect(gzipSync(bundleStyles(), { level: 9 }).length).toBeLessThanOrEqual(6000);
});
