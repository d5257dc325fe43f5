import type { StandardSchemaV1 } from '@standard-schema/spec';
import { copyData } from '../values/copy-data';
import { describeError } from '../values/describe-error';
import type { InputError } from '../call/display';
import { ownMessage } from '../own-messages';
import type { ToolParameters } from '../tool';
import { isStandardSchema } from './standard-schema';

export type Validation = { value: Record<string, unknown>; errors?: undefined } | { errors: InputError[] };

/** Derives frozen arguments from input, at once where the schema allows. Never throws or rejects. */
export function validate(parameters: ToolParameters, input: unknown): Validation | Promise<Validation> {
  try {
    const result = isStandardSchema(parameters)
      ? parameters['~standard'].validate(copyData(input))
      : validateJsonSchema(parameters, input);
    return result instanceof Promise ? result.then(toValidation).catch(failure) : toValidation(result);
  } catch (thrown) {
    return failure(thrown);
  }
}

/** An error about the arguments as a whole. */
export function errorsOf(thrown: unknown): InputError[] {
  return [{ path: '', message: describeError(thrown) }];
}

function failure(thrown: unknown): Validation {
  return { errors: errorsOf(thrown) };
}

export function describeInputErrors(errors: readonly InputError[]): string {
  const lines = errors.slice(0, 20).map(({ path, message }) => (path ? `${path}: ${message}` : message));
  if (errors.length > lines.length) lines.push(`and ${errors.length - lines.length} more`);
  return `${ownMessage('invalidArguments')} ${lines.join('; ')}`;
}

async function validateJsonSchema(schema: object, value: unknown): Promise<StandardSchemaV1.Result<unknown>> {
  const { findErrors } = await import('./json-schema-errors');
  const issues = findErrors(schema, value).map(({ path, message }) => ({ path: [path], message }));
  return issues.length > 0 ? { issues } : { value };
}

function toValidation(result: StandardSchemaV1.Result<unknown>): Validation {
  if (!result.issues) return { value: copyData(result.value, { frozen: true }) as Record<string, unknown> };
  return {
    errors: result.issues.map(({ path = [], message }) => ({
      path: path.map((key) => String(typeof key === 'object' ? key.key : key)).join('.'),
      message,
    })),
  };
}
