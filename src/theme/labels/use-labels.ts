'use client';

import { ENGLISH, type ToolCardLabels } from './english';
import { useLabelsOf } from './use-labels-of';

/** The words in force here: English, unless a theme above gives others. */
export function useLabels(): ToolCardLabels {
  return useLabelsOf(ENGLISH);
}
