import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { describeError } from '../values/describe-error';
import type { JsonSchema, ToolDefinition } from '../tool';
import { isStandardSchema } from './standard-schema';
import { ZOD_4_OPTIONS } from './zod4-options';

const converted = /* @__PURE__ */ new WeakMap<object, JsonSchema>();

/** The JSON Schema of what the model has to send. Converters load on first use, so only their users pay. */
export async function getInputSchema({
  name,
  parameters,
}: Pick<ToolDefinition, 'name' | 'parameters'>): Promise<JsonSchema> {
  if (!isStandardSchema(parameters)) return parameters;
  let schema = converted.get(parameters);
  if (!schema) {
    try {
      schema = { ...(await convert(parameters)) };
    } catch (cause) {
      throw new Error(`The parameters of tool "${name}" give no JSON Schema: ${describeError(cause)}`, {
        cause,
      });
    }
    // Some model providers refuse this keyword.
    delete schema.$schema;
    converted.set(parameters, schema);
  }
  return schema;
}

async function convert(schema: StandardSchemaV1): Promise<JsonSchema> {
  const { vendor, jsonSchema } = schema['~standard'] as Partial<StandardJSONSchemaV1.Props>;
  const libraryOptions = vendor === 'zod' ? ZOD_4_OPTIONS : { unrepresentable: 'any' };
  if (jsonSchema) return jsonSchema.input({ target: 'draft-07', libraryOptions });
  if (vendor !== 'zod') {
    throw new Error(
      `this ${vendor} schema does not implement Standard JSON Schema. Wrap it, or pass a JSON Schema.`,
    );
  }
  const converter = await ('_zod' in schema ? import('./zod4-json-schema') : import('./zod3-json-schema'));
  return converter.convert(schema);
}
