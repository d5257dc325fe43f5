import type { ToolCallRepairFunction, ToolSet } from 'ai';

const PLACEHOLDER = /^\s*\{\s*\}\s*(?=\{)|(?<=\})\s*\{\s*\}\s*$/;

/** Some OpenAI-compatible servers send `{}` before a call's arguments or after them, and providers join the two. */
export const withoutPlaceholder: ToolCallRepairFunction<ToolSet> = ({ toolCall }) => {
  const input = toolCall.input.replace(PLACEHOLDER, '');
  return Promise.resolve(input === toolCall.input ? null : { ...toolCall, input });
};
