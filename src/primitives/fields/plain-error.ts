import type { Labels } from '../../theme/labels/labels';
import { translateError } from '../../theme/labels/translate-error';
import type { Field } from './fields';

export function plainError(message: string, _field: Field | undefined, labels: Labels): string {
  return translateError(message, labels);
}
