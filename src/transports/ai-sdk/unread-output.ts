import { countLines } from '../../core/call/log';
import { MAX_OUTPUT_LENGTH } from '../../core/limits';
import type { LiveReport } from '../../core/live-report';

export interface UnreadOutput {
  text: string;
  /** How much of the log has been read after this. */
  end: number;
  /** Only after a gap: how many lines of the log come before `text`. */
  linesBefore?: number;
}

/** What a report adds to a log of which `end` characters have been read. */
export function unreadOutput({ offset, line, text }: LiveReport, end: number): UnreadOutput {
  const reportEnd = offset + text.length;
  if (offset <= end) return { text: text.slice(end - offset), end: Math.max(end, reportEnd) };
  // The rest of a cut line may be the rest of a secret, which no mask would know. So reading resumes at the next.
  const start = text.search(/(?<=\n|\r(?!\n))/);
  // Like any log, this one keeps the end of a line that alone is too long.
  if (start < 0 && text.length < MAX_OUTPUT_LENGTH) return { text: '', end, linesBefore: line + 1 };
  const skipped = text.slice(0, Math.max(start, 0));
  return {
    text: text.slice(skipped.length),
    end: reportEnd,
    linesBefore: Math.max(1, line + countLines(skipped)),
  };
}
