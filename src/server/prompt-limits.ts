import { isRecord } from '../core/values/json';
import { Refusal } from './refusal';

const MAX_INSTRUCTIONS = 400_000;
const MAX_TOOLS = 1000;
const MAX_TOOL_TEXT = 2_000_000;

/** Refuses instructions and tools that no app would send, since the route's owner pays for what the model reads. */
export function checkPromptLimits(instructions: string, tools: unknown): void {
  if (instructions.length > MAX_INSTRUCTIONS) {
    throw new Refusal('`instructions` is longer than the limit of 400,000 characters.', 413);
  }
  if (!isRecord(tools)) return;
  if (Object.keys(tools).length > MAX_TOOLS) {
    throw new Refusal('`tools` holds more than the limit of 1,000 tools.', 413);
  }
  if (jsonLength(tools) > MAX_TOOL_TEXT) {
    throw new Refusal('`tools` is longer than the limit of 2,000,000 characters of JSON.', 413);
  }
}

function jsonLength(tools: object): number {
  try {
    return JSON.stringify(tools).length;
  } catch {
    throw new Refusal('`tools` is nested too deeply.');
  }
}
