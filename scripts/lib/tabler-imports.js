import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const PACKAGE = '@tabler/icons-react';
const NAMED_IMPORT = /^(import|export)\s*\{([^}]*)\}\s*from\s*['"]@tabler\/icons-react['"];?/gm;

/** Each icon's file, as the barrel names it: an alias has no file of its own. @returns {Map<string, string>} */
function readIconFiles() {
  const barrel = createRequire(import.meta.url).resolve(`${PACKAGE}/dist/esm/tabler-icons-react.mjs`);
  const files = new Map();
  for (const [, names = '', file] of readFileSync(barrel, 'utf8').matchAll(
    /^export \{(.*)\} from '\.\/(icons\/.*)'/gm,
  )) {
    for (const [name] of names.matchAll(/Icon\w+/g)) files.set(name, `${PACKAGE}/dist/esm/${file}`);
  }
  return files;
}

/** A Vite and Rolldown plugin that imports each Tabler icon from its own file, as the barrel is 5 MB. */
export function tablerImports() {
  const files = readIconFiles();

  /** @param {string} statement @param {string} keyword @param {string} list */
  function split(statement, keyword, list) {
    const specifiers = list.split(',').filter((specifier) => specifier.trim());
    const statements = specifiers.map((specifier) => {
      const [name = '', local = name] = specifier.trim().split(/\s+as\s+/);
      const file = files.get(name);
      return file
        ? `${keyword} { default as ${local} } from '${file}';`
        : `${keyword} ${specifier.trim().replace(/^(type )?(.*)$/, '$1{ $2 }')} from '${PACKAGE}';`;
    });
    // The line count is kept, so that stack traces still point at the right line.
    return statements.join(' ') + statement.replace(/[^\n]/g, '');
  }

  return {
    name: 'toolcards:tabler-imports',
    transform: {
      filter: { id: { include: /\.(tsx?|mdx)$/, exclude: /node_modules|\.d\.ts$/ }, code: PACKAGE },
      /** @param {string} code */
      handler: (code) => ({ code: code.replace(NAMED_IMPORT, split), map: null }),
    },
  };
}
