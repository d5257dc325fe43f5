import type MiniSearch from 'minisearch';

export async function loadMiniSearch(): Promise<typeof MiniSearch> {
  // Inside `try`, a bundler takes the import as optional, so an app with no knowledge base builds without it.
  try {
    return (await import('minisearch')).default;
  } catch (cause) {
    throw new Error('createKnowledgeBase needs the minisearch package: npm install minisearch', { cause });
  }
}
