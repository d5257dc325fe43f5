const FENCE = /(?:[ \t>]|[-*+] |\d{1,9}[.)] ){0,100}(`{3,}(?=[^`\n]*$)|~{3,})(.*)/my;
const CLOSING_FENCE = /^[ \t>]*(`{3,}|~{3,})[ \t]*$/gm;
// MkDocs indents the text of its notes and tabs by four spaces.
const CONTAINER = /([-*+:]|\d{1,9}[.)]|\[\^[^\]\n]{1,100}\]:)[ \t]{1,4}|(?:!!!|\?\?\?|===)[+!]? /y;
const INDENT = /[ \t]*/y;
const SPAN_END = /`+|\n[ \t]*(?:\n|<!--|\{\/\*|```|#{1,6} |[-*+] )/g;
const MAX_SPAN_TICKS = 8;

function matchAt(pattern: RegExp, page: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(page);
}

/** Reads the fenced block that opens on the line at `start`. Components may indent it by any amount. */
export function readFence(
  page: string,
  start: number,
): { info: string; bodyStart: number; bodyEnd: number; end: number } | undefined {
  const opening = matchAt(FENCE, page, start);
  if (!opening) return undefined;
  const marker = opening[1]!;
  const bodyStart = start + opening[0].length;
  const column = opening[0].indexOf(marker);
  const quotes = (line: string): number => line.slice(0, line.indexOf(marker)).split('>').length;
  const closes = ([line, ticks]: RegExpExecArray): boolean =>
    ticks!.startsWith(marker) && line.indexOf(marker) < column + 4 && quotes(line) === quotes(opening[0]);
  let closing = matchAt(CLOSING_FENCE, page, bodyStart);
  while (closing && !closes(closing)) closing = CLOSING_FENCE.exec(page);
  const bodyEnd = closing?.index ?? page.length;
  return { info: opening[2]!.trim(), bodyStart, bodyEnd, end: bodyEnd + (closing?.[0].length ?? 0) };
}

/** The end of the code span that `ticks` opens at `start`, or of the ticks if nothing closes it. */
export function codeSpanEnd(page: string, start: number, ticks: string): number {
  const after = start + ticks.length;
  if (ticks.length > MAX_SPAN_TICKS) return after;
  for (let next = matchAt(SPAN_END, page, after); next?.[0][0] === '`'; next = SPAN_END.exec(page)) {
    if (next[0] === ticks) return SPAN_END.lastIndex;
  }
  return after;
}

/** Gives a test for indented code, which must be called with the start of each line in turn. */
export function createIndentTracker(page: string): (start: number) => boolean {
  const margins = [0];
  let isInParagraph = false;
  return (start) => {
    const spaces = matchAt(INDENT, page, start)![0];
    const first = page[start + spaces.length];
    if (first === '\n' || first === undefined) return (isInParagraph = false);
    const indent = spaces.replaceAll('\t', '    ').length;
    while (margins.at(-1)! > indent) margins.pop();
    if (!isInParagraph && indent >= margins.at(-1)! + 4) return true;
    const container = matchAt(CONTAINER, page, start + spaces.length);
    if (container) margins.push(indent + (container[1] ? Math.min(container[0].length, 4) : 4));
    isInParagraph = first !== '#';
    return false;
  };
}
