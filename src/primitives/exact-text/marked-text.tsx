'use client';

import type { ReactElement } from 'react';
import { useIsApproval } from '../call-scope';
import { INVISIBLE, INVISIBLE_IN_APPROVAL } from './invisible';

interface MarkedTextProps {
  children: string;
  /** The text is a sentence and no part of what would run, so an approval leaves its spaces alone. */
  prose?: boolean;
}

interface Mark {
  start: number;
  end: number;
  /** Unset for a run of ordinary spaces. */
  codePoint?: string;
}

// A run this long can push the rest of a line to where nobody looks for it.
const LONG_RUN = 16;

function characterMarks(text: string, pattern: RegExp): Mark[] {
  // Nearly every text has nothing to mark, and `matchAll` copies the pattern each time.
  if (text.search(pattern) < 0) return [];
  return [...text.matchAll(pattern)]
    .filter(([, ordinary]) => !ordinary)
    .map(({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      codePoint: `U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
    }));
}

/** Spaces at the start of the text, at the end of a line, or in a long run that is not indentation. */
function spaceMarks(text: string): Mark[] {
  return [...text.matchAll(/[ \t]+/g)]
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }))
    .filter(
      ({ start, end }) =>
        start === 0 ||
        /^[\r\n]?$/.test(text.charAt(end)) ||
        (end - start >= LONG_RUN && text[start - 1] !== '\n'),
    );
}

/**
 * Text in which invisible, control and direction-changing characters show as marked code points. Each piece
 * is the only child of an element: a browser's translator replaces text nodes, and React throws when it
 * later removes one of those, or inserts something before it.
 */
export function MarkedText({ children: text, prose }: MarkedTextProps): ReactElement {
  const marks =
    useIsApproval() && !prose
      ? [...characterMarks(text, INVISIBLE_IN_APPROVAL), ...spaceMarks(text)].sort(
          (a, b) => a.start - b.start,
        )
      : characterMarks(text, INVISIBLE);
  const pieces: ReactElement[] = [];
  let done = 0;
  for (const { start, end, codePoint } of marks) {
    if (start > done) pieces.push(<span key={done}>{text.slice(done, start)}</span>);
    pieces.push(
      codePoint ? (
        <span key={start} className="tc-code-point" dir="ltr" translate="no">
          {codePoint}
        </span>
      ) : (
        <span key={start} className="tc-spaces">
          {text.slice(start, end)}
        </span>
      ),
    );
    done = end;
  }
  if (done < text.length) pieces.push(<span key={done}>{text.slice(done)}</span>);
  return <>{pieces}</>;
}
