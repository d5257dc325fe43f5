import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { thrownWords } from '../values/thrown-words';
import type { JsonSchema, ToolDefinition } from '../tool';
import { isStandardSchema } from './standard-schema';
import { loadStockMessages, loadZodSupport } from './zod-support';
import { ZOD_4_OPTIONS } from './zod4-options';

const converted = /* @__PURE__ */ new WeakMap<object, JsonSchema>();

type Tool = Pick<ToolDefinition, 'name' | 'parameters'>;

/** The JSON Schema for a form. Once it has answered, the errors of that form have their codes. */
export async function getInputSchema(tool: Tool): Promise<JsonSchema> {
  if (isStandardSchema(tool.parameters)) await loadStockMessages(tool.parameters);
  return getModelSchema(tool);
}

/** The JSON Schema of what the model has to send. Converters load on first use, so only their users pay. */
export async function getModelSchema({ name, parameters }: Tool): Promise<JsonSchema> {
  if (!isStandardSchema(parameters)) return parameters;
  // This loads while the model answers, so that no request waits for it.
  void loadStockMessages(parameters);
  let schema = converted.get(parameters);
  if (!schema) {
    try {
      schema = { ...(await convert(parameters)) };
    } catch (cause) {
      throw new Error(`The parameters of tool "${name}" give no JSON Schema: ${thrownWords(cause)}`, {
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
  return (await loadZodSupport(schema)).convert(schema);
}
