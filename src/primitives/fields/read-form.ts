import type { InputError } from '../../core/call/display';
import { isExactNumber, quoteInexactNumbers } from '../../core/values/exact-numbers';
import type { Draft, Field } from './fields';
import { jsonNumber } from './numbers';

/** By key, the fields that were touched. */
export type Drafts = ReadonlyMap<string, Draft>;

/** `problem` names a label. */
export type Reading = {
  value?: unknown;
  problem?:
    | 'enterNumber'
    | 'invalidNumber'
    | 'invalidJson'
    | 'invalidDate'
    | 'answerMissing'
    | 'choiceMissing';
  /** The row of a list that has the problem. */
  row?: number;
};

export function readField(field: Field, draft: Draft = field.initial): Reading {
  const { kind, choices, options, item, isOpen, required, original, initial } = field;
  const { text, picked, isPartial, locale, items = [] } = draft;
  if (isPartial) return { problem: 'invalidDate' };
  if (item && items.length > 0) return readRows(item, items);
  if (text === '') {
    const isMissing = choices.length === 0 || (required && picked === undefined);
    return isMissing
      ? { problem: options.length > 0 ? 'choiceMissing' : 'answerMissing' }
      : { value: picked };
  }
  if (isOpen) return { value: kind === 'several' ? [...new Set([picked ?? [], text].flat())] : text };
  if (kind === 'number' && locale) return readNumber(jsonNumber(text, locale));
  if (text === initial.text) return { value: original };
  if (kind === 'date' || kind === 'date-time') return { value: text };
  if (kind === 'text') {
    const usesCrlf = typeof original === 'string' && original.includes('\r\n');
    return { value: usesCrlf ? text.replaceAll('\n', '\r\n') : text };
  }
  if (kind === 'number') return readNumber(text.trim());
  try {
    const value: unknown = JSON.parse(text);
    return quoteInexactNumbers(text) === text ? { value } : { problem: 'invalidNumber' };
  } catch {
    // The parser's own message may quote a secret.
    return { problem: 'invalidJson' };
  }
}

function readNumber(json: string): Reading {
  if (isExactNumber(json)) return { value: Number(json) };
  return { problem: /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i.test(json) ? 'invalidNumber' : 'enterNumber' };
}

function readRows(item: Field, rows: Draft[]): Reading {
  const readings = rows.map((row) => readField(item, row));
  const row = readings.findIndex(({ problem }) => problem);
  return row < 0 ? { value: readings.map(({ value }) => value) } : { ...readings[row], row };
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
