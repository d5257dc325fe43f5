'use client';

import type { ReactElement } from 'react';
import { useIsApproval } from '../call-scope';
import { INVISIBLE, INVISIBLE_IN_APPROVAL } from './invisible';

interface MarkedTextProps {
  children: string;
  /** The text is a sentence and no part of what would run, so an approval leaves its spaces alone. */
  prose?: boolean;
  /** The text may be one piece of a longer one, such as a highlighted word, so spaces at its ends are ordinary. */
  partial?: boolean;
}

export interface Mark {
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

/** Spaces at either end of a whole text, at the end of a line, or in a long run that is not indentation. */
function spaceMarks(text: string, partial: boolean | undefined): Mark[] {
  return [...text.matchAll(/[ \t]+/g)]
    .map(({ 0: run, index }) => ({ start: index, end: index + run.length }))
    .filter(({ start, end }) => {
      if (!partial && (start === 0 || end === text.length)) return true;
      const isIndentation = start === 0 || text[start - 1] === '\n';
      return /[\r\n]/.test(text.charAt(end)) || (end - start >= LONG_RUN && !isIndentation);
    });
}

/** What to mark in a text, in order. The strict rule, for an approval, includes spaces. */
export function findMarks(text: string, isStrict: boolean, partial?: boolean): Mark[] {
  return isStrict
    ? [...characterMarks(text, INVISIBLE_IN_APPROVAL), ...spaceMarks(text, partial)].sort(
        (a, b) => a.start - b.start,
      )
    : characterMarks(text, INVISIBLE);
}

/**
 * Text in which invisible, control and direction-changing characters show as marked code points.
 *
 * A browser's translator replaces text nodes, and React throws when it later removes one of those. So plain
 * text is an element's whole content, and text with marks gets a fresh element whenever it changes.
 */
export function MarkedText({ children: text, prose, partial }: MarkedTextProps): ReactElement {
  const isStrict = useIsApproval() && !prose;
  const marks = findMarks(text, isStrict, partial);
  if (marks.length === 0) return <span>{text}</span>;

  const pieces = marks.flatMap(({ start, end, codePoint }, index) => [
    text.slice(marks[index - 1]?.end ?? 0, start),
    codePoint ? (
      <span key={start} className="tc-code-point" dir="ltr" translate="no">
        {codePoint}
      </span>
    ) : (
      <span key={start} className="tc-spaces">
        {text.slice(start, end)}
      </span>
    ),
  ]);
  return <span key={`${marks.length} ${text}`}>{[...pieces, text.slice(marks.at(-1)?.end)]}</span>;
}
