import type { CardLabels } from '../../theme/labels/card';
import { needsQuotes } from '../value-view/words';
import { hasInvisible, writeJson } from './exact-json';
import type { Option } from './field-schema';
import type { Field } from './fields';

/** A value, written so that it cannot pass for another. */
export function choiceText(value: unknown, labels: CardLabels): string {
  if (value === undefined) return labels.notSet;
  const isPlain =
    typeof value === 'string' && value !== labels.notSet && !needsQuotes(value) && !hasInvisible(value);
  return isPlain ? value : writeJson(value);
}

/** An answer in a person's words: by its title where it has one, and a list of choices as a list. */
export function answerText(value: unknown, options: Option[], labels: CardLabels): string {
  const title = options.find((option) => option.value === value)?.title;
  if (title) return title;
  if (typeof value === 'boolean') return value ? labels.yes : labels.no;
  if (value === undefined || value === null) return labels.notSet;
  if (Array.isArray(value) && value.length > 0 && options.length > 0) {
    return new Intl.ListFormat(labels.locale).format(value.map((item) => answerText(item, options, labels)));
  }
  return typeof value === 'string' && value.trim() ? value : writeJson(value);
}

/** An argument's title never stands in for its value, since the value is what gets approved. */
export function optionText({ options, isAsked }: Field, value: unknown, labels: CardLabels): string {
  if (isAsked) return answerText(value, options, labels);
  const exact = choiceText(value, labels);
  const title = options.find((option) => option.value === value)?.title;
  return title && title !== exact ? `${exact} (${title})` : exact;
}
