const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const QUOTED = /^"((?:[^"\\]|\\.)*)"/;

/** A path as git and diff write it: before a tab and a date, or in quotes with C escapes and octal UTF-8. */
export function readPath(written: string): string {
  const quoted = QUOTED.exec(written)?.[1];
  if (quoted === undefined) return written.replace(/\t.*/s, '');
  return quoted.replace(/((?:\\[0-3][0-7]{2})+)|\\(.)/g, (whole, octal?: string, letter = '') => {
    if (!octal) return ESCAPES[letter as string] ?? (letter as string);
    const bytes = Uint8Array.from(octal.split('\\').slice(1), (digits) => parseInt(digits, 8));
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
    // Bytes that are not UTF-8 stay as they were written, or two names could look the same.
    return text.includes('\ufffd') ? whole : text;
  });
}

/** The two paths after `diff --git`. Either may hold spaces, but they are equally long unless the file moved. */
export function readGitPaths(written: string): [string, string] {
  const middle = (written.length - 1) / 2;
  const isSame = written[middle] === ' ' && written.slice(2, middle) === written.slice(middle + 3);
  const space = QUOTED.exec(written)?.[0].length ?? (isSame ? middle : written.search(/ (?:"|b\/)/));
  const at = space < 0 ? written.indexOf(' ') : space;
  return [readPath(written.slice(0, at)), readPath(written.slice(at + 1))];
}

/** Whether the paths start with git's `a/` and `b/`, or with two of its mnemonic prefixes. */
export function havePrefixes(old: string, next: string, isGit: boolean): boolean {
  if (old.startsWith('a/') && next.startsWith('b/')) return true;
  return isGit && old[0] !== next[0] && [old, next].every((path) => /^[abciow12]\//.test(path));
}
