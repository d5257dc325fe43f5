import { formatLabel, formatPlural } from '../../theme/format';
import type { FormLabels } from '../../theme/labels/form';
import { translateError } from '../../theme/labels/translate-error';
import type { Field } from './fields';

type TextLabel = {
  [Name in keyof FormLabels]: FormLabels[Name] extends string ? Name : never;
}[keyof FormLabels];
/** A label, the messages that it replaces, and the count that its `{limit}` is, if any. */
type Rule = [label: TextLabel, stock: string, unit?: 'characterCount' | 'itemCount'];

// These are the stock messages of Zod 4, Zod 3 and our JSON Schema validator, in that order. `#` stands for
// the limit, and the first rule that matches a whole message wins. An error carries only its message, also
// when it comes from a server or a saved conversation, so the message is what tells stock from an app's own.
const RULES: Rule[] = [
  ['answerMissing', 'Invalid input: expected \\w+, received undefined|Required'],
  ['invalidInteger', '(?:Invalid input: e|E)xpected "?int(?:eger)?"?, received .+'],
  ['enterNumber', '(?:Invalid input: e|E)xpected "?number"?, received .+'],
  ['enterText', '(?:Invalid input: e|E)xpected "?string"?, received .+'],
  ['enterList', '(?:Invalid input: e|E)xpected "?array"?, received .+'],
  [
    'exactly',
    'Too \\w+: expected string to have exactly # characters|String must contain exactly # character\\(s\\)',
    'characterCount',
  ],
  [
    'atLeast',
    'Too small: expected string to have >=# characters|String must contain at least # character\\(s\\)|String is too short \\(\\d+ < #\\)\\.',
    'characterCount',
  ],
  [
    'atMost',
    'Too big: expected string to have <=# characters|String must contain at most # character\\(s\\)|String is too long \\(\\d+ > #\\)\\.',
    'characterCount',
  ],
  [
    'exactly',
    'Too \\w+: expected array to have exactly # items|Array must contain exactly # element\\(s\\)',
    'itemCount',
  ],
  [
    'atLeast',
    'Too small: expected array to have >=# items|Array must contain at least # element\\(s\\)|Array has too few items \\(\\d+ < #\\)\\.',
    'itemCount',
  ],
  [
    'atMost',
    'Too big: expected array to have <=# items|Array must contain at most # element\\(s\\)|Array has too many items \\(\\d+ > #\\)\\.',
    'itemCount',
  ],
  [
    'atLeast',
    'Too small: expected \\w+ to be >=#|Number must be greater than or equal to #|\\S+ is less than +#\\.',
  ],
  [
    'atMost',
    'Too big: expected \\w+ to be <=#|Number must be less than or equal to #|\\S+ is greater than +#\\.',
  ],
  [
    'moreThan',
    'Too small: expected \\w+ to be >#|Number must be greater than #|\\S+ is less than or equal to +#\\.',
  ],
  [
    'lessThan',
    'Too big: expected \\w+ to be <#|Number must be less than #|\\S+ is greater than or equal to +#\\.',
  ],
  ['multipleOf', '(?:Invalid number:|Number) must be a multiple of #|\\S+ is not a multiple of #\\.'],
  ['invalidEmail', 'Invalid email(?: address)?|String does not match format "email"\\.'],
  ['invalidUrl', 'Invalid (?:URL|url)|String does not match format "ur[il]"\\.'],
  ['invalidDate', 'Invalid (?:ISO )?date(?:time)?|String does not match format "date(?:-time)?"\\.'],
  ['startWith', 'Invalid (?:string|input): must start with (".*")'],
  ['endWith', 'Invalid (?:string|input): must end with (".*")'],
  [
    'enterOneOf',
    'Invalid option: expected one of (.+)|Invalid enum value\\. Expected (.+), received .+|Expected one of (".+)',
  ],
  [
    'invalidFormat',
    'Invalid string: must .+|Invalid(?: (?:[UG]UID|uuid|ISO \\w+|IPv\\d \\w+|ip|time|duration))?|String does not match (?:pattern|format)(?: ".*")?\\.',
  ],
  [
    'invalidValue',
    'Invalid input(?:: .+)?|Invalid literal value, .+|Too (?:small|big): expected .+|Unrecognized key.*: .+|Expected \\S+(?:, "\\w+")*, received \\S+|Not allowed|The value (?:does not (?:match|have)|matched|has) .+\\.|Duplicate items at .+',
  ],
];

const NUMBER = '(-?\\d+(?:\\.\\d+)?(?:e[-+]?\\d+)?)';
const CHOOSING: Partial<Record<TextLabel, TextLabel>> = {
  atLeast: 'chooseAtLeast',
  atMost: 'chooseAtMost',
  exactly: 'chooseExactly',
};

/** A validator's stock message in plain, translated words. A message that an app wrote stays as it is. */
export function plainError(message: string, field: Field | undefined, labels: FormLabels): string {
  for (const [name, stock, unit] of RULES) {
    const match = new RegExp(`^(?:${stock.replaceAll('#', NUMBER)})$`).exec(message);
    if (!match) continue;
    // A number stays as it is written, since that is how it must be typed.
    const limit = match.slice(1).find(Boolean) ?? '';
    const choosing = field?.kind === 'several' ? CHOOSING[name] : undefined;
    const counted = unit && !choosing ? formatPlural(labels[unit], Number(limit), labels.locale) : limit;
    return formatLabel(labels[choosing ?? name], { limit: counted }, labels.locale);
  }
  return translateError(message, labels);
}
