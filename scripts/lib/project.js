import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @type {{ name: string, exports: Record<string, string>, dependencies: Record<string, string>, peerDependencies: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** The public entries, read from `exports`: the name a user imports, and the source behind it. */
export const entries = Object.entries(manifest.exports)
  .filter(([, target]) => target.startsWith('./dist/'))
  .map(([subpath, target]) => ({
    specifier: manifest.name + subpath.slice(1),
    source: join(root, target.replace('./dist/', 'src/').replace(/\.js$/, '.ts')),
  }));

/** Lets stories and tests import the source by its public names. */
export const aliases = entries.map(({ specifier, source }) => ({
  find: new RegExp(`^${specifier.replaceAll('.', '\\.')}(?=$|\\?)`),
  replacement: source,
}));
