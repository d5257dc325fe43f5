import { dirname, join } from 'node:path';
import type { Browser } from 'playwright';
import { build, type Rolldown } from 'vite';
import { aliases, root } from '../../../scripts/lib/project.js';
import { openPage } from './open-page';

export type Example = { id: string; importPath: string; code: string };

const ENTRY = join(root, 'examples.virtual.tsx');

/** Compiles the examples into one script, with nothing of Storybook in it. Each stands beside its story's file. */
async function compile(examples: Example[]) {
  const files = new Map(
    examples.map(({ importPath, code }, index) => [
      join(root, dirname(importPath), `${index}.virtual.tsx`),
      code,
    ]),
  );
  const paths = [...files.keys()];
  files.set(
    ENTRY,
    `import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    ${paths.map((path, index) => `import * as example${index} from ${JSON.stringify(path)};`).join('\n')}
    const examples = [${paths.map((_, index) => `example${index}`)}];
    let root;
    window.draw = (index) => {
      const { Example, card } = examples[index];
      root?.unmount();
      root = createRoot(document.querySelector('main'));
      flushSync(() => root.render(card ?? <Example />));
    };`,
  );
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'silent',
    resolve: {
      alias: [{ find: 'toolcards/styles.css', replacement: join(root, 'src/styles.css') }, ...aliases],
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { runtime: 'automatic', development: false } },
    plugins: [
      {
        name: 'examples',
        enforce: 'pre',
        resolveId: (id) => (files.has(id) ? id : null),
        load: (id) => files.get(id),
      },
    ],
    build: {
      write: false,
      minify: false,
      lib: { entry: ENTRY, formats: ['iife'], name: 'examples', cssFileName: 'examples' },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}

/** Runs in the page: the words, parts and icons of a drawing. Notes on what is out of view depend on the layout. */
export function outline(selector: string) {
  const copy = document.querySelector(selector)!.cloneNode(true) as Element;
  const notes = '.tc-out-of-view, .tc-panel-note, .tc-panel-foot bdi, .still-note';
  for (const note of copy.querySelectorAll(notes)) note.remove();
  const parts = [...copy.querySelectorAll('[class*="tc-"], path')].map(
    (part) =>
      part.getAttribute('d')?.slice(0, 12) ??
      [part.getAttribute('class'), part.getAttribute('data-status')].join(' '),
  );
  return `${copy.textContent}\n${parts.join('|')}`;
}

/** A bare page, and a function that draws one of the examples in it. */
export async function openExamples(browser: Browser, examples: Example[]) {
  const page = await openPage(browser);
  await page.setContent('<main></main>');
  await page.addScriptTag({ content: await compile(examples) });
  return { page, draw: (index: number) => page.evaluate((at) => Reflect.get(window, 'draw')(at), index) };
}
