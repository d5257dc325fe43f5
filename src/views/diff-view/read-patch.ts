import type { Secrets } from '../../core/values/secrets';
import { addMasks, hasMask, splitLines, type Line } from '../code-lines/lines';
import { withoutColors } from './patch-colors';
import { readHeader } from './patch-header';
import { maskBehindSigns, readHunk } from './patch-hunk';
import { finishFile, type Diff, type FileRow, type LineRow, type Row } from './rows';

// After a hunk, such a line means that the hunk's header counted too few. `-- ` starts a mail's signature,
// which has git's version below it, and whose space a mail program may have dropped.
const STRAY_CHANGE = /^(?:\+|-(?!- \n|-\n\d+\.\d|-- ))/;

/**
 * Reads a unified diff. A parser that applies patches skips the lines that it does not know. Here a person
 * approves the patch, so each such line is kept as text, and so is the whole of a patch that cannot be read.
 */
export function readPatch(written: string, secrets: Secrets): Diff {
  const patch = withoutColors(written);
  const lines = addMasks(splitLines(patch), secrets.spansIn(patch));
  const read = readFiles(lines, secrets);
  if (!read && !secrets.isEmpty) maskBehindSigns(lines, secrets);
  const asText = (): Row[] => lines.map((line) => ({ type: 'text', line }));
  return {
    files: read?.files ?? [],
    rows: read?.rows ?? asText(),
    copy: lines,
    hasMask: lines.some(hasMask),
    unreadable: !read,
  };
}

function readFiles(lines: Line[], secrets: Secrets): Pick<Diff, 'files' | 'rows'> | undefined {
  const files: FileRow[] = [];
  const rows: Row[] = [];

  for (let at = 0, line = lines[0]; line; line = lines[at]) {
    if (/^diff --(?:cc|combined) /.test(line.text)) return undefined;
    // Hunks that come first need no header.
    const isBare = files.length === 0 && line.text.startsWith('@@');
    const bare: FileRow = { type: 'file', added: 0, removed: 0 };
    const header = isBare ? { file: bare, next: at } : readHeader(lines, at);
    if (header === 'unreadable' || (!header && line.text.startsWith('@@'))) return undefined;
    if (!header) {
      rows.push({ type: 'text', line });
      at++;
      continue;
    }

    const { file } = header;
    const own: LineRow[] = [];
    let oldEnd = 1;
    files.push(file);
    rows.push(file);
    for (at = header.next; lines[at]?.text.startsWith('@@');) {
      const hunk = readHunk(lines, at, secrets, file.newPath ?? file.oldPath);
      if (!hunk || hunk.oldStart < oldEnd) return undefined;
      const { oldStart, heading } = hunk;
      if (oldStart > oldEnd || heading) rows.push({ type: 'gap', count: oldStart - oldEnd, heading });
      for (const row of hunk.rows) {
        rows.push(row);
        own.push(row);
      }
      ({ oldEnd, next: at } = hunk);
    }
    if (!file.binary && STRAY_CHANGE.test(`${lines[at]?.text}\n${lines[at + 1]?.text}`)) return undefined;
    finishFile(file, own);
  }

  if (files.length === 0 && lines.length > 0) return undefined;
  // A single file is named in the panel's head.
  const shown = files.length === 1 ? rows.filter((row) => row.type !== 'file') : rows;
  return { files, rows: shown };
}
