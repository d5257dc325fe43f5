import { join } from 'node:path';
import { buildIndex } from 'storybook/internal/core-server';
import { root } from './project.js';

/** Every story that is tested, from Storybook's own index. @returns {Promise<{ id: string, tags?: string[] }[]>} */
export async function listStories() {
  const { entries } = await buildIndex({ configDir: join(root, '.storybook') });
  return Object.values(entries).filter((entry) => entry.type === 'story' && entry.tags?.includes('test'));
}
