import type { Control } from './open-story';

/** Copies of `value`, each with one small edit of the kind that the JSON editor makes. */
function* edits(value: unknown): Generator<unknown> {
  if (typeof value === 'string') yield `${value} edited`;
  else if (typeof value === 'number') yield value * 2 + 1000;
  else if (typeof value === 'boolean') yield !value;
  else if (Array.isArray(value)) {
    yield value.slice(1);
    for (const edit of edits(value[0])) yield [edit, ...value.slice(1)];
  } else if (value && typeof value === 'object') {
    for (const [key, field] of Object.entries(value)) {
      for (const edit of edits(field)) yield { ...value, [key]: edit };
    }
    if ('status' in value) yield { ...value, status: value.status === 'error' ? 'completed' : 'error' };
  }
}

/** What a visitor could set with a control. At least one of these has to change the story. */
export function valuesFor({ type, options, value }: Control): unknown[] {
  if (options) return options.filter((option) => option !== value);
  if (type === 'boolean') return value === undefined ? [true, false] : [!value];
  if (type === 'color') return ['#ff0080'];
  if (type === 'text') return [`${value ?? ''} edited`];
  if (type === 'number' || type === 'range') return [...edits(value ?? 1)];
  return [...edits(value)];
}

/** What the JSON editor lets through, although it fits no prop. */
export const misfitsFor = ({ type }: Control): unknown[] => (type === 'object' ? [{}, null] : []);
