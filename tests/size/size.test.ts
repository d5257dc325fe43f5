import { expect, test } from 'vitest';
import { measureSize } from '../../scripts/lib/measure-size.js';

test('ToolCallCard adds at most 14 kB gzipped up front, React excluded', { timeout: 120_000 }, async () => {
  const { upFront, modules } = await measureSize({ toolcards: ['ToolCallCard'] });
  expect(modules.map(({ id }) => id)).toContain('src/cards/tool-call-card.tsx');
  expect(upFront).toBeLessThanOrEqual(14_000);
});
