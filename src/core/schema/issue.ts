import type { StandardSchemaV1 } from '@standard-schema/spec';

/** One thing that a schema has against a value, with enough detail to word it anew. */
export interface Issue {
  keys: string[];
  message: string;
  /** The JSON Schema keyword that failed, such as `minLength`, where one is known. */
  keyword?: string;
  /** That keyword's value, such as the least length. */
  limit?: unknown;
  /** For a union, what each of its branches has against the value. */
  branches?: Issue[][];
}

/** The fields that Zod 3 and Zod 4 add to a standard issue. */
interface ZodIssue extends StandardSchemaV1.Issue {
  code?: string;
  errors?: ZodIssue[][];
  unionErrors?: { issues: ZodIssue[] }[];
  [detail: string]: unknown;
}

export function fromStandardIssue(standard: StandardSchemaV1.Issue, parentKeys: string[] = []): Issue {
  const issue = standard as ZodIssue;
  const ownKeys = (issue.path ?? []).map((key) => String(typeof key === 'object' ? key.key : key));
  const keys = [...parentKeys, ...ownKeys];
  // The paths in a branch start at the union in Zod 4, and at the root in Zod 3.
  const branches =
    issue.code === 'invalid_union'
      ? (issue.errors?.map((branch) => branch.map((inner) => fromStandardIssue(inner, keys))) ??
        issue.unionErrors?.map(({ issues }) => issues.map((inner) => fromStandardIssue(inner))))
      : undefined;
  return { keys, message: issue.message, ...keywordOf(issue), ...(branches && { branches }) };
}

function keywordOf(issue: ZodIssue): Pick<Issue, 'keyword' | 'limit'> {
  switch (issue.code) {
    case 'invalid_type':
      return { keyword: 'type', limit: issue.expected };
    case 'too_small':
      return { keyword: boundKeyword(issue, 'min', 'exclusiveMinimum'), limit: issue.minimum };
    case 'too_big':
      return { keyword: boundKeyword(issue, 'max', 'exclusiveMaximum'), limit: issue.maximum };
    case 'invalid_value':
    case 'invalid_enum_value':
      return { keyword: 'enum', limit: issue.values ?? issue.options };
    case 'not_multiple_of':
      return { keyword: 'multipleOf', limit: issue.divisor ?? issue.multipleOf };
    case 'invalid_format':
    case 'invalid_string': {
      const format = issue.format ?? issue.validation;
      return format === 'regex'
        ? { keyword: 'pattern', limit: issue.pattern }
        : { keyword: 'format', limit: format };
    }
    case 'custom':
      return { keyword: 'custom' };
    default:
      return {};
  }
}

function boundKeyword(issue: ZodIssue, side: 'min' | 'max', exclusive: string): string {
  const kind = issue.origin ?? issue.type;
  if (kind === 'string') return `${side}Length`;
  if (kind === 'array' || kind === 'set') return `${side}Items`;
  return issue.inclusive === false ? exclusive : `${side}imum`;
}
