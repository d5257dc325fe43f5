/** A place in a log, with what is known about everything before it. */
export interface Place {
  at: number;
  /** How many lines have ended before it. */
  lines: number;
  /** The colour codes in force there, oldest first. */
  codes: string[];
}

/** The last place that was worked out, kept so that a log that has grown is not read again from its start. */
export interface Bookmark extends Place {
  text: string;
  droppedLines: number;
}

export const START: Place = { at: 0, lines: 0, codes: [] };

/** A line's share of the characters that are drawn, so that one endless line costs no more than many short ones. */
const CHARACTERS_PER_LINE = 400;
const MAX_CODES = 64;
// eslint-disable-next-line no-control-regex -- a colour code starts with the control character ESC
const BREAK_OR_COLOUR = /\n|\u001b\[[\d;:]*m/g;

/** Where the last `count` lines start. */
export function startOfTail(text: string, count: number): number {
  const earliest = Math.max(0, text.length - count * CHARACTERS_PER_LINE);
  const tail = text.slice(earliest, text.endsWith('\n') ? -1 : undefined);
  let at = tail.length;
  for (let found = 0; found < count; found++) {
    const before = at > 0 ? tail.lastIndexOf('\n', at - 1) : -1;
    if (before < 0) return earliest;
    at = before;
  }
  return earliest + at + 1;
}

/** Reads on from one place to a later one. */
export function advance(text: string, from: Place, at: number): Place {
  let { lines } = from;
  const codes = new Set(from.codes);
  for (const [found] of text.slice(from.at, at).matchAll(BREAK_OR_COLOUR)) {
    if (found === '\n') lines++;
    else {
      // Only the last use of a code has any effect.
      codes.delete(found);
      codes.add(found);
    }
  }
  return { at, lines, codes: [...codes].slice(-MAX_CODES) };
}

/** The place at `at`, read from the bookmark if the log still begins as it did, apart from dropped lines. */
export function findPlace(text: string, droppedLines: number, at: number, last?: Bookmark): Bookmark {
  let from = START;
  if (last && droppedLines >= last.droppedLines) {
    const dropped = droppedLines - last.droppedLines;
    let start = 0;
    for (let line = 0; line < Math.min(dropped, last.lines); line++)
      start = last.text.indexOf('\n', start) + 1;
    const kept = last.text.slice(start, last.at);
    if (dropped <= last.lines && kept.length <= at && text.slice(0, kept.length) === kept)
      from = { at: kept.length, lines: last.lines - dropped, codes: last.codes };
  }
  return { ...advance(text, from, at), text, droppedLines };
}
