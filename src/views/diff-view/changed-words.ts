import { diffArrays } from 'diff';
import type { Span } from '../../core/values/sensitive';
import { FIRST_CHARACTERS } from '../code-lines/paging';

const WORD = /[\p{L}\p{M}\p{N}_]+|[ \t]+|[^]/gu;
const MAX_EDITS = 60;
// When less than this share of the shorter line stays, it was rewritten, and marking words would only add noise.
const MIN_KEPT = 0.3;

/** Where two versions of a line differ, in each of them. */
export function changedWords(before: string, after: string): { removed: Span[]; added: Span[] } {
  const spans = { removed: [] as Span[], added: [] as Span[] };
  const words = (text: string): string[] => text.slice(0, FIRST_CHARACTERS).match(WORD) ?? [];
  const runs = diffArrays(words(before), words(after), { maxEditLength: MAX_EDITS }) ?? [];
  let [old, next, kept] = [0, 0, 0];
  for (const { added, removed, value } of runs) {
    const text = value.join('');
    if (removed) spans.removed.push([old, old + text.length]);
    else if (added) spans.added.push([next, next + text.length]);
    else kept += text.trim().length;
    if (!added) old += text.length;
    if (!removed) next += text.length;
  }
  const shorter = Math.min(before.trim().length, after.trim().length, FIRST_CHARACTERS);
  return kept < shorter * MIN_KEPT ? { removed: [], added: [] } : spans;
}
