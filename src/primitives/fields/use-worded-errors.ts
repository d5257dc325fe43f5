'use client';

import type { InputError } from '../../core/call/display';
import { FORM_LABELS } from '../../theme/labels/form';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { useUnmasked } from '../error-view/use-unmasked';
import type { Field } from './fields';
import { wordIssue } from './word-issue';

/** A form's errors in the labels' words. They are unmasked, for a part that masks what it draws. */
export function useWordedErrors(errors: readonly InputError[], field?: Field): InputError[] {
  const labels = useLabelsOf(FORM_LABELS);
  return useUnmasked(errors).map((error) => ({ path: error.path, message: wordIssue(error, labels, field) }));
}
