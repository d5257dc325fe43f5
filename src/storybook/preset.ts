import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Indexer, StoriesEntry } from 'storybook/internal/types';
import { mergeConfig, type InlineConfig, type Plugin } from 'vite';
import { planStories, type ToolcardsAddonOptions } from './node/plan-stories.ts';
import { STORIES_MODULE, writeStories } from './node/write-stories.ts';

export type { SampleStoryName } from './story-list.ts';
export type { ToolcardsAddonOptions };

const SAMPLES_FILE = /\.samples\.[jt]sx?$/;
const OWN_PATH = fileURLToPath(import.meta.url);

export function stories(entries: StoriesEntry[] = [], { samples }: ToolcardsAddonOptions): StoriesEntry[] {
  return [...entries, samples ?? '../**/*.samples.@(tsx|ts|jsx)'];
}

export function experimental_indexers(indexers: Indexer[] = [], options: ToolcardsAddonOptions): Indexer[] {
  const createIndex: Indexer['createIndex'] = async (path) => {
    const planned = await planStories(await readFile(path, 'utf8'), path, options);
    return planned.map(({ id, exportName, title, name, tags }) => {
      return { type: 'story', importPath: path, __id: id, exportName, title, name, tags };
    });
  };
  return [{ test: SAMPLES_FILE, createIndex }, ...indexers];
}

export function previewAnnotations(entries: string[] = []): string[] {
  return [...entries, fileURLToPath(new URL(`annotations${extname(OWN_PATH)}`, import.meta.url))];
}

export function viteFinal(config: InlineConfig, options: ToolcardsAddonOptions): InlineConfig {
  const plugin: Plugin = {
    name: 'toolcards:samples',
    enforce: 'pre',
    // Storybook's Vitest addon drops this default, and the glob above would then search every package.
    config: () =>
      process.env.VITEST ? ({ test: { exclude: ['**/node_modules/**'] } } as InlineConfig) : null,
    async transform(source, id) {
      // Vitest asks for a test file with a query, and `?raw` asks for the text as it is.
      const [path = '', query] = id.split('?');
      if (!SAMPLES_FILE.test(path) || new URLSearchParams(query).has('raw')) return null;
      const added = writeStories(await planStories(source, path, options), source);
      return { code: `${source}\n;${added}`, map: null };
    },
  };
  // Vite's scan cannot see the import that the plugin adds. Bundled apart from `toolcards`, the stories would
  // get React contexts of their own, and miss the team's provider.
  const own = OWN_PATH.includes('node_modules') ? ['toolcards', STORIES_MODULE] : [];
  // Storybook's renderer needs React bundled, and the scan finds it only in a story that imports it.
  const include = [...own, 'react', 'react/jsx-runtime', 'react-dom'];
  return mergeConfig({ plugins: [plugin], optimizeDeps: { include } }, config);
}
