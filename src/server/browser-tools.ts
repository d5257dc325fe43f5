import { jsonSchema, type Tool, type ToolSet } from 'ai';
import { portableSchema } from '../core/schema/portable-schema';
import { isRecord } from '../core/values/json';
import { Refusal } from './refusal';

/** The tools that the browser runs. Only a description and a schema are taken from it. */
export function readBrowserTools(tools: unknown): ToolSet {
  if (!isRecord(tools)) throw new Refusal('`tools` must be an object with an entry for each name.');
  return Object.fromEntries(Object.entries(tools).map(([name, entry]) => [name, readTool(name, entry)]));
}

function readTool(name: string, entry: unknown): Tool {
  const { description, parameters } = isRecord(entry) ? entry : {};
  if (!isRecord(parameters)) throw new Refusal(`\`tools.${name}.parameters\` must be a JSON Schema object.`);
  if (description !== undefined && typeof description !== 'string') {
    throw new Refusal(`\`tools.${name}.description\` must be a string.`);
  }
  return { description, inputSchema: jsonSchema(portableSchema(parameters)) };
}
