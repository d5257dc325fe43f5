import type { IssueCode } from '../../core/schema/issue-code';
import type { CodedMessage } from '../../core/sentences';
import { formatLabel, formatPlural } from '../../theme/format';
import type { FormLabels } from '../../theme/labels/form';
import { translateMessage } from '../../theme/labels/translate-error';
import type { Field } from './fields';
import { localNumber } from './numbers';

type TextLabel = {
  [Name in keyof FormLabels]: FormLabels[Name] extends string ? Name : never;
}[keyof FormLabels];

/** For each code, its label and what its limit is. */
const WORDS: Record<IssueCode, [TextLabel, limit?: 'characterCount' | 'itemCount' | 'number' | 'date']> = {
  required: ['answerMissing'],
  invalid: ['invalidValue'],
  type: ['invalidValue'],
  enum: ['enterOneOf'],
  format: ['invalidFormat'],
  pattern: ['invalidFormat'],
  startsWith: ['startWith'],
  endsWith: ['endWith'],
  minLength: ['atLeast', 'characterCount'],
  maxLength: ['atMost', 'characterCount'],
  exactLength: ['exactly', 'characterCount'],
  minItems: ['atLeast', 'itemCount'],
  maxItems: ['atMost', 'itemCount'],
  exactItems: ['exactly', 'itemCount'],
  minimum: ['atLeast', 'number'],
  maximum: ['atMost', 'number'],
  exclusiveMinimum: ['moreThan', 'number'],
  exclusiveMaximum: ['lessThan', 'number'],
  multipleOf: ['multipleOf', 'number'],
  minDate: ['notBefore', 'date'],
  maxDate: ['notAfter', 'date'],
};

/** Better words for some types and formats, by code and limit. */
const PARTICULAR: Partial<Record<string, TextLabel>> = {
  'type int': 'invalidInteger',
  'type integer': 'invalidInteger',
  'type number': 'enterNumber',
  'type string': 'enterText',
  'type array': 'enterList',
  'type date': 'invalidDate',
  'format email': 'invalidEmail',
  'format url': 'invalidUrl',
  'format uri': 'invalidUrl',
  'format date': 'invalidDate',
  'format datetime': 'invalidDate',
  'format date-time': 'invalidDate',
};

const CHOOSING: Partial<Record<string, TextLabel>> = {
  minItems: 'chooseAtLeast',
  maxItems: 'chooseAtMost',
  exactItems: 'chooseExactly',
};

/** A form's error in plain, translated words. A message that an app wrote has no code, and stays as it is. */
export function wordIssue(issue: CodedMessage, labels: FormLabels, field?: Field): string {
  const { code = '', params: { limit = '' } = {} } = issue;
  if (!Object.hasOwn(WORDS, code)) return translateMessage(issue, labels);
  const { locale } = labels;
  const [general, unit] = WORDS[code as IssueCode];
  const choosing = field?.kind === 'several' ? CHOOSING[code] : undefined;
  const label = labels[choosing ?? PARTICULAR[`${code} ${limit}`] ?? general];

  function limitInWords(): string | number {
    if (choosing) return limit;
    if (!unit) return code === 'enum' ? limit : JSON.stringify(limit);
    // A number is written as it must be typed.
    if (unit === 'number') return localNumber(String(limit), locale);
    if (unit === 'date')
      return new Date(limit).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
    return formatPlural(labels[unit], Number(limit), locale);
  }
  return formatLabel(label, { limit: limitInWords() }, locale);
}
