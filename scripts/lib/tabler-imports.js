import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './project.js';

const PACKAGE = '@tabler/icons-react';
const NAMED_IMPORT = /^(import|export)\s*\{([^}]*)\}\s*from\s*['"]@tabler\/icons-react['"];?/gm;
const CREATE_ICON = join(root, 'src/primitives/create-icon.tsx');
const OWN_ICONS = /\/src\/\w+\/icons\.ts$/;
const { resolve } = createRequire(import.meta.url);

/** The notice that has to ship with the icons' paths. */
export const TABLER_LICENSE = join(root, 'node_modules', PACKAGE, 'LICENSE');

/** Each icon's file, as the barrel names it: an alias has no file of its own. @returns {Map<string, string>} */
function readIconFiles() {
  const barrel = resolve(`${PACKAGE}/dist/esm/tabler-icons-react.mjs`);
  const files = new Map();
  for (const [, names = '', file] of readFileSync(barrel, 'utf8').matchAll(
    /^export \{(.*)\} from '\.\/(icons\/.*)'/gm,
  )) {
    for (const [name] of names.matchAll(/Icon\w+/g)) files.set(name, `${PACKAGE}/dist/esm/${file}`);
  }
  return files;
}

/** An export that draws one icon from its paths. @param {string} name @param {string | undefined} file */
function inlineIcon(name, file) {
  const source = file ? readFileSync(resolve(file), 'utf8') : '';
  /** @type {[string, { d?: string }][]} */
  const shapes = JSON.parse(/__iconNode = (.*);/.exec(source)?.[1] ?? '[]');
  const isPlain = shapes.every(([tag, props]) => tag === 'path' && String(Object.keys(props)) === 'd,key');
  if (shapes.length === 0 || !isPlain) throw new Error(`${name} is not a Tabler icon made of plain paths.`);
  const paths = JSON.stringify(shapes.map(([, { d }]) => d));
  const paint = name.endsWith('Filled') ? ", { fill: 'currentColor', stroke: 'none' }" : '';
  return `export const ${name} = /* @__PURE__ */ createIcon(${paths}${paint});`;
}

/**
 * A Vite and Rolldown plugin that keeps Tabler's 5 MB barrel out. The package's own icons become their paths,
 * so that users need not install Tabler. Stories and tests import each icon from its own file.
 */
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

  /** @param {string} _statement @param {string} _keyword @param {string} list */
  function inline(_statement, _keyword, list) {
    const icons = (list.match(/\w+/g) ?? []).map((name) => inlineIcon(name, files.get(name)));
    return [`import { createIcon } from ${JSON.stringify(CREATE_ICON)};`, ...icons].join('\n');
  }

  return {
    name: 'toolcards:tabler-imports',
    transform: {
      filter: { id: { include: /\.(tsx?|mdx)$/, exclude: /node_modules|\.d\.ts$/ }, code: PACKAGE },
      /** @param {string} code @param {string} id */
      handler: (code, id) => ({
        code: code.replace(NAMED_IMPORT, OWN_ICONS.test(id.replaceAll('\\', '/')) ? inline : split),
        map: null,
      }),
    },
  };
}
