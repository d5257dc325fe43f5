import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import filePlugin from '@size-limit/file';
import sizeLimit from 'size-limit';
import { build } from 'vite';
import { bundleStyles } from './bundle-styles.js';
import { aliases, root } from './project.js';

const ENTRY = 'virtual:size-entry';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** @param {string} code @returns {Promise<Chunk[]>} */
async function bundle(code) {
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (
    await build({
      root,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: aliases },
      // Under Vitest NODE_ENV is "test", which would otherwise select development code.
      define: { 'process.env.NODE_ENV': '"production"' },
      oxc: { jsx: { development: false } },
      plugins: [
        {
          name: 'toolcards:size-entry',
          resolveId: (id) => (id === ENTRY ? id : undefined),
          load: (id) => (id === ENTRY ? code : undefined),
        },
      ],
      build: {
        write: false,
        modulePreload: false,
        rolldownOptions: {
          input: ENTRY,
          external: /^react(-dom)?(\/|$)/,
          preserveEntrySignatures: 'allow-extension',
        },
      },
    })
  );
  return output.filter((file) => file.type === 'chunk');
}

/** @param {{ code: string | Uint8Array }[]} chunks @returns {Promise<number>} */
async function gzippedSize(chunks) {
  const folder = await mkdtemp(join(tmpdir(), 'toolcards-size-'));
  try {
    const files = chunks.map((_, index) => join(folder, `${index}.js`));
    await Promise.all(chunks.map(({ code }, index) => writeFile(files[index], code)));
    const [{ size }] = await sizeLimit([filePlugin], { checks: [{ files, gzip: true }] });
    return size;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/**
 * What some exports add to a production Vite app, in gzipped bytes, React excluded.
 * @param {Record<string, string[]>} imports the names taken from each entry
 * @returns {Promise<{ upFront: number, onDemand: number, modules: { id: string, bytes: number }[], laterModules: string[] }>}
 */
export async function measureSize(imports) {
  const chunks = await bundle(
    Object.entries(imports)
      .map(([entry, names]) => `export { ${names.join(', ')} } from '${entry}';`)
      .join('\n'),
  );
  const upFront = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports: files } of upFront) {
    for (const chunk of chunks) if (files.includes(chunk.fileName)) upFront.add(chunk);
  }
  const later = chunks.filter((chunk) => !upFront.has(chunk));
  return {
    upFront: await gzippedSize([...upFront]),
    onDemand: await gzippedSize(later),
    laterModules: later.flatMap((chunk) => chunk.moduleIds).map((id) => id.replace(root, '')),
    modules: [...upFront]
      .flatMap((chunk) => Object.entries(chunk.modules))
      .map(([id, { renderedLength }]) => ({ id: id.replace(root, ''), bytes: renderedLength }))
      .sort((a, b) => b.bytes - a.bytes),
  };
}

/** The size of `styles.css` as it ships, in gzipped bytes. @returns {Promise<number>} */
export function measureStyles() {
  return gzippedSize([{ code: bundleStyles() }]);
}
