/**
 * Values by the module that a reader would import them from: `{ './tools': { refund } }`. A key may also be the
 * call that makes its value: `{ toolcards: { 'askUserTool()': tool } }`.
 */
export type Modules = Record<string, Record<string, unknown>>;

export interface Imported {
  name: string;
  from: string;
  isDefault?: boolean;
}

/**
 * The props tables' plugin marks each component of src/ with its name. Importing the library to look a name up
 * would make TurboSnap retake every story after any change to it.
 */
function findComponent(value: unknown): Imported | undefined {
  const name = (value as { __docgenInfo?: { displayName?: string } }).__docgenInfo?.displayName;
  return name ? { name, from: 'toolcards' } : undefined;
}

/** Tabler names its icons at run time, so a minifier cannot take those names away. */
function findIcon(value: unknown): Imported | undefined {
  const { displayName, render } = value as { displayName?: string; render?: unknown };
  if (!displayName || !render) return undefined;
  return String(render).includes('tabler')
    ? { name: `Icon${displayName}`, from: '@tabler/icons-react' }
    : undefined;
}

/** Finds a value's name by its identity, since the built Storybook has only minified names. */
export function findImport(value: unknown, modules: Modules): Imported | undefined {
  if (Object(value) !== value && typeof value !== 'string') return undefined;
  for (const [from, members] of Object.entries(modules)) {
    const name = Object.keys(members).find((key) => members[key] === value);
    if (name === 'default') return { name: from.replace(/.*\//, ''), from, isDefault: true };
    if (name) return { name, from };
  }
  return findComponent(value) ?? findIcon(value);
}

export function printImports(imports: Imported[]): string {
  const modules = [...new Set(imports.map(({ from }) => from))];
  const isLocal = (from: string): number => Number(from.startsWith('.'));
  return modules
    .sort((a, b) => isLocal(a) - isLocal(b) || (a < b ? -1 : 1))
    .map((module) => {
      const own = imports.filter(({ from }) => from === module);
      const names = [...new Set(own.map(({ name }) => name.split('(')[0]))].sort().join(', ');
      return `import ${own[0]?.isDefault ? names : `{ ${names} }`} from '${module}';`;
    })
    .join('\n');
}
