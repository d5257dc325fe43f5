import { expect, test } from 'vitest';
import { auditBaselines } from '../../scripts/lib/baselines.js';
import { listStories } from '../../scripts/lib/story-index.js';
import { TOOL_CALL_STATUSES } from '../../src/core/call/status';

const FALLBACK_ROWS = ['absent', 'jsx', 'nothing', 'throws', 'suspends', 'framed'];

const stories = await listStories();
const hasStory = (...wanted: string[]) =>
  stories.some(({ tags }) => wanted.every((tag) => tags?.includes(tag)));

test.each(TOOL_CALL_STATUSES)('%s has a closed and an open story', (status) => {
  for (const state of ['closed', 'open']) {
    expect(hasStory(`status:${status}`, state), `a story tagged status:${status} and ${state}`).toBe(true);
  }
});

test.each(FALLBACK_ROWS)('the fallback row "%s" has a story', (row) => {
  expect(hasStory(`fallback:${row}`), `a story tagged fallback:${row}`).toBe(true);
});

test('every story has a baseline in each scheme', () => {
  expect(auditBaselines(stories).missing, 'npm run test:visual:update draws these').toEqual([]);
});

test('every baseline has a story', () => {
  expect(auditBaselines(stories).orphaned, 'npm run test:visual:update removes these').toEqual([]);
});
