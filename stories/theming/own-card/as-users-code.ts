const LOCAL_IMPORT = /^import (type )?\{([^}]+)\} from '\.[^']*';\n/gm;

/** A file of src/ as an app would write it: one import from 'toolcards', and no hints for a bundler. */
export function asUsersCode(source: string): string {
  const imports = [...source.matchAll(LOCAL_IMPORT)];
  const names = imports.flatMap(([, type = '', list = '']) =>
    list.split(',').flatMap((name) => (name.trim() ? `  ${type}${name.trim()},\n` : [])),
  );
  return source
    .replace(LOCAL_IMPORT, (line) =>
      line === imports[0]?.[0] ? `import {\n${names.sort().join('')}} from 'toolcards';\n` : '',
    )
    .replaceAll('/* @__PURE__ */ ', '');
}
