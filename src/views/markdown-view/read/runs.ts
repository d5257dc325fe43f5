const SHORTEST = 1000;
const LONGEST = 8000;

function hasOpenMark(text: string): boolean {
  const count = (marks: RegExp): number => text.match(marks)?.length ?? 0;
  const pairs = [/\*\*/g, /(?<!\*)\*(?:\*\*)?(?!\*)/g, /(?<![^\W_])_+|_+(?![^\W_])/g, /~~/g, /`+/g, /\$\$/g];
  return pairs.some((marks) => count(marks) % 2 === 1) || count(/[[(]/g) > count(/[\])]/g);
}

/**
 * Splits a long paragraph between sentences, where no mark is open, so that only its last run is read again
 * when it grows. A cut depends only on the text before it.
 */
export function splitRuns(source: string): string[] {
  const runs: string[] = [];
  let start = 0;
  let earliest = SHORTEST;
  const gaps = /[\s。]/g;
  for (gaps.lastIndex = earliest; gaps.test(source); gaps.lastIndex = Math.max(gaps.lastIndex, earliest)) {
    const end = gaps.lastIndex;
    if (end - start < LONGEST) {
      if (!/[.!?] |[\n。]$/.test(source.slice(end - 2, end))) continue;
      earliest = end + SHORTEST / 4;
      if (hasOpenMark(source.slice(start, end))) continue;
    }
    runs.push(source.slice(start, end));
    start = end;
    earliest = end + SHORTEST;
  }
  return start < source.length ? [...runs, source.slice(start)] : runs;
}
