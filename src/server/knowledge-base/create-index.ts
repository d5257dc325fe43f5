import type MiniSearch from 'minisearch';
import type { Options } from 'minisearch';

/** A MiniSearch index that is only ever added to. */
export async function createIndex(options: Options): Promise<Pick<MiniSearch, 'add' | 'search'>> {
  class GrowingIndex extends (await loadMiniSearch()) {
    constructor() {
      super(options);
      // MiniSearch walks its tree of terms for every word of every page, which is most of what indexing costs.
      const walk = this._index.fetch.bind(this._index);
      const found = new Map<string, ReturnType<typeof walk>>();
      this._index.fetch = (term, create) => {
        let entry = found.get(term);
        if (!entry) found.set(term, (entry = walk(term, create)));
        return entry;
      };
    }
  }
  return new GrowingIndex();
}

async function loadMiniSearch(): Promise<typeof MiniSearch> {
  // Inside `try`, a bundler takes the import as optional, so an app with no knowledge base builds without it.
  try {
    return (await import('minisearch')).default;
  } catch (cause) {
    throw new Error('createKnowledgeBase needs the minisearch package: npm install minisearch', { cause });
  }
}
