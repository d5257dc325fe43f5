// The highlighter knows most extensions as names of their languages. These are the ones that it does not.
const LANGUAGES = /* @__PURE__ */ new Map(
  /* @__PURE__ */ Object.entries({
    'c++': 'cpp',
    cc: 'cpp',
    cjs: 'js',
    cts: 'ts',
    env: 'bash',
    golang: 'go',
    gql: 'graphql',
    h: 'c',
    hpp: 'cpp',
    htm: 'html',
    jsonc: 'json',
    jsonl: 'json',
    mdx: 'md',
    mjs: 'js',
    mts: 'ts',
    mysql: 'sql',
    patch: 'diff',
    pl: 'perl',
    postgresql: 'sql',
    ps1: 'powershell',
    rs: 'rust',
    svelte: 'html',
    tf: 'hcl',
    vue: 'html',
    zsh: 'bash',
  }),
);

/** The language that was named, or else the one that a path's extension or whole file name suggests. */
export function languageOf(language: string | undefined, path: string | undefined): string | undefined {
  const name = (language || path?.split(/[./\\]/).at(-1))?.toLowerCase();
  return name && (LANGUAGES.get(name) ?? name);
}
