import type { Line } from '../code-lines/lines';
import { havePrefixes, readGitPaths, readPath } from './patch-paths';
import type { FileRow } from './rows';

const NO_FILE = '/dev/null';
// A header is never this long, and the patterns for paths are not meant for megabytes.
const MAX_HEADER = 20_000;
const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.+)$/s;
const BINARY_START = /^(?:literal|delta) \d+$/;
const BINARY_DATA = /^[A-Za-z][!-~]{5,65}$/;

interface Header {
  file: FileRow;
  /** The index of the line after the header. */
  next: number;
}

/** Reads the header of a file, if one starts at this line. It is `'unreadable'` where it contradicts itself. */
export function readHeader(lines: Line[], start: number): Header | 'unreadable' | undefined {
  const text = (index: number): string => lines[index]?.text.slice(0, MAX_HEADER) ?? '';
  const namesAt = (index: number): boolean =>
    text(index).startsWith('--- ') && text(index + 1).startsWith('+++ ');
  const isGit = text(start).startsWith('diff --git ');
  // `diff -r` repeats its command before each file.
  let at = isGit || text(start).startsWith('diff -') ? start + 1 : start;
  if (!isGit && !namesAt(at)) return undefined;

  const file: FileRow = { type: 'file', added: 0, removed: 0 };
  const fields = new Map<string, string>();
  for (let field; isGit && (field = GIT_FIELD.exec(text(at))); at++) {
    if (fields.has(field[1] as string)) return 'unreadable';
    fields.set(field[1] as string, field[2] as string);
  }
  const gitPaths = isGit ? readGitPaths(text(start).slice('diff --git '.length)) : undefined;
  const hasNames = namesAt(at);
  let [old, next] = gitPaths ?? ['', ''];
  if (hasNames) {
    [old, next] = [readPath(text(at).slice(4)), readPath(text(at + 1).slice(4))];
    at += 2;
    if (!text(at).startsWith('@@ ')) return 'unreadable';
  } else if (/^Binary files .* differ$/s.test(text(at))) {
    file.binary = true;
    at++;
  } else if (text(at) === 'GIT binary patch') {
    file.binary = true;
    // The change and its reverse each end in an empty line. Whatever follows them is shown.
    for (at++; BINARY_START.test(text(at));) {
      do at++;
      while (BINARY_DATA.test(text(at)));
      if (text(at) === '') at++;
    }
  } else if (fields.size === 0) return 'unreadable';

  const prefixed = havePrefixes(
    old === NO_FILE ? (gitPaths?.[0] ?? 'a/') : old,
    next === NO_FILE ? (gitPaths?.[1] ?? 'b/') : next,
    isGit,
  );
  const clean = (path: string): string | undefined =>
    path === NO_FILE ? undefined : path.slice(prefixed ? 2 : 0);
  [file.oldPath, file.newPath] = [clean(old), clean(next)];
  file.oldMode = fields.get('old mode') ?? fields.get('deleted file mode');
  // The index line has the mode where that stays, which tells a link or a submodule from a file.
  file.newMode = fields.get('new mode') ?? fields.get('new file mode') ?? fields.get('index')?.split(' ')[1];
  if ([file.oldMode, file.newMode].some((mode) => mode && !/^[0-7]{6}$/.test(mode))) return 'unreadable';
  if (old === NO_FILE || fields.has('new file mode')) file.status = 'created';
  if (next === NO_FILE || fields.has('deleted file mode')) file.status = 'deleted';

  for (const [verb, status] of [
    ['rename', 'renamed'],
    ['copy', 'copied'],
  ] as const) {
    const [from, to] = [fields.get(`${verb} from`), fields.get(`${verb} to`)].map(
      (path) => path && readPath(path),
    );
    if (!from && !to) continue;
    if (!from || !to || file.status || (hasNames && !(old.endsWith(from) && next.endsWith(to))))
      return 'unreadable';
    Object.assign(file, { status, oldPath: from, newPath: to });
  }
  return { file, next: at };
}
