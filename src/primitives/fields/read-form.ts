import type { InputError } from '../../core/call/display';
import { isExactNumber, quoteInexactNumbers } from '../../core/values/exact-numbers';
import type { Draft, Field } from './fields';

/** By key, the fields that were touched. */
export type Drafts = ReadonlyMap<string, Draft>;

/** `problem` names a label. */
export type Reading = {
  value?: unknown;
  problem?: 'invalidNumber' | 'invalidJson' | 'invalidDate' | 'answerMissing' | 'choiceMissing';
};

export function readField(
  { kind, choices, options, required, original, initial }: Field,
  { text, picked, isPartial }: Draft = initial,
): Reading {
  if (isPartial) return { problem: 'invalidDate' };
  if (required && text === '' && picked === undefined) {
    return { problem: options.length > 0 ? 'choiceMissing' : 'answerMissing' };
  }
  if (text === '' && choices.length > 0) return { value: picked };
  if (text === initial.text) return { value: original };
  if (kind === 'date' || kind === 'date-time') return { value: text };
  if (kind === 'text') {
    const usesCrlf = typeof original === 'string' && original.includes('\r\n');
    return { value: usesCrlf ? text.replaceAll('\n', '\r\n') : text };
  }
  if (kind === 'number')
    return isExactNumber(text.trim()) ? { value: Number(text) } : { problem: 'invalidNumber' };
  try {
    const value: unknown = JSON.parse(text);
    return quoteInexactNumbers(text) === text ? { value } : { problem: 'invalidNumber' };
  } catch {
    // The parser's own message may quote a secret.
    return { problem: 'invalidJson' };
  }
}

/** The input with the drafts applied and its keys in their order, or nothing while a field cannot be read. */
export function readForm(
  input: object,
  fields: Field[],
  drafts: Drafts,
): Record<string, unknown> | undefined {
  const entries = new Map<string, unknown>(Object.entries(input));
  for (const field of fields) {
    const { value, problem } = readField(field, drafts.get(field.key));
    if (problem) return undefined;
    if (value === undefined) entries.delete(field.key);
    else entries.set(field.key, value);
  }
  return Object.fromEntries(entries);
}

/** The top field that an error's path leads into. A key may itself hold dots, so the longest wins. */
export function fieldOf({ path }: InputError, fields: Field[]): Field | undefined {
  return fields
    .filter(({ key, isWhole }) => isWhole || `${path}.`.startsWith(`${key}.`))
    .sort((a, b) => b.key.length - a.key.length)[0];
}
