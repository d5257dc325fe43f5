import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { ToolParameters } from '../tool';

export function isStandardSchema(parameters: ToolParameters): parameters is StandardSchemaV1 {
  return '~standard' in parameters;
}
