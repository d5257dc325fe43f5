import { asSchema, type Tool } from 'ai';
import { getInputSchema } from '../../core/schema/input-schema';
import { isStandardSchema } from '../../core/schema/standard-schema';
import { errorsOf, validate, type Validation } from '../../core/schema/validate';
import type { JsonSchema, ToolParameters } from '../../core/tool';

/** The JSON Schema for a form of the tool's input. */
export async function formSchemaOf(name: string, tool: Tool): Promise<JsonSchema> {
  return getInputSchema({ name, parameters: await parametersOf(tool) });
}

/** What the tool's schema makes of an input. The SDK's `jsonSchema()` checks nothing by itself, but this does. */
export async function checkInput(tool: Tool, input: unknown): Promise<Validation> {
  const parameters = await parametersOf(tool);
  const checked = await validate(parameters, input);
  if (checked.errors || isStandardSchema(parameters)) return checked;
  const own = await asSchema(tool.inputSchema).validate?.(checked.value);
  if (!own) return checked;
  return own.success ? { value: own.value as Record<string, unknown> } : { errors: errorsOf(own.error) };
}

async function parametersOf({ inputSchema }: Tool): Promise<ToolParameters> {
  const schema = inputSchema as ToolParameters;
  return isStandardSchema(schema) ? schema : ((await asSchema(inputSchema).jsonSchema) as JsonSchema);
}
