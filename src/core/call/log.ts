import { MAX_OUTPUT_LENGTH } from '../limits';

/** What a call has printed. */
export interface Log {
  text: string;
  /** How many lines were dropped from its start. A line that lost only its start counts too. */
  droppedLines: number;
}

/** Throws unless a tool has given `reportOutput` text. */
export function checkOutput(text: unknown): void {
  if (typeof text === 'string') return;
  throw new TypeError('`reportOutput` takes text. Decode bytes first, with a TextDecoder or setEncoding().');
}

/** How many lines end in a text. */
export function countLines(text: string): number {
  return text.split('\n').length - 1;
}

/** The log with `piece` at its end, less the oldest lines where it would pass the limit. */
export function appendToLog(log: Log | undefined, piece: string): Log {
  const text = (log?.text ?? '') + piece;
  const droppedLines = log?.droppedLines ?? 0;
  const excess = text.length - MAX_OUTPUT_LENGTH;
  if (excess <= 0) return { text, droppedLines };
  const lineEnd = text.indexOf('\n', excess - 1);
  // If the last line alone is too long, its end is kept.
  const start = lineEnd >= 0 && lineEnd < text.length - 1 ? lineEnd + 1 : excess;
  return {
    text: text.slice(start).replace(/^\p{Cs}/u, ''),
    droppedLines: Math.max(1, droppedLines + countLines(text.slice(0, start))),
  };
}
