import type { CodedMessage } from '../sentences';
import type { Issue } from './issue';

const WITH_LIMIT = [
  'type',
  'enum',
  'format',
  'pattern',
  'startsWith',
  'endsWith',
  'minLength',
  'maxLength',
  'exactLength',
  'minItems',
  'maxItems',
  'exactItems',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minDate',
  'maxDate',
] as const;

/** What a validator's stock message means. All but `required` and `invalid` come with `params.limit`. */
export type IssueCode = (typeof WITH_LIMIT)[number] | 'required' | 'invalid';

/** An issue's message, with a code unless the app wrote it. */
export function toCodedMessage({ message, isStock, keyword, limit }: Issue): CodedMessage {
  if (!isStock) return { message };
  // A list of one value is a constant, which a form has no better words for.
  if (keyword === 'enum' && [limit].flat().length < 2) return { message, code: 'invalid' };
  const code = WITH_LIMIT.find((each) => each === keyword);
  if (code) return { message, code, params: { limit: asParameter(code, limit) } };
  return { message, code: keyword === 'required' ? keyword : 'invalid' };
}

function asParameter(code: IssueCode, limit: unknown): string | number {
  if (code === 'minDate' || code === 'maxDate') return new Date(limit as number).toJSON();
  if (code === 'enum') return [limit].flat().map(asLiteral).join(', ');
  return Number.isFinite(limit) ? (limit as number) : String(limit);
}

function asLiteral(value: unknown): string {
  return typeof value === 'bigint' ? String(value) : JSON.stringify(value);
}
