import { KNOWLEDGE_BASE_TOOL } from '../core/tool';

const MAX_LENGTH = 64;
/**
 * The tool names that OpenAI, Anthropic and Gemini all accept. A single invalid name fails the whole request.
 */
const PORTABLE = /^[A-Za-z_][\w-]{0,63}$/;

export function isUsableName(name: string): boolean {
  return PORTABLE.test(name) && name !== KNOWLEDGE_BASE_TOOL;
}

/**
 * The name for the model. It depends on no other tool in the list: were a new tool to take over a name, a
 * waiting approval or a "Don't ask again" would pass to it.
 */
export function modelName(name: string): string {
  if (isUsableName(name)) return name;
  const suffix = `_${fingerprint(name)}`;
  const stem = name.replace(/[^\w-]/g, '_').replace(/^(?=[\d-])/, '_');
  return stem.slice(0, MAX_LENGTH - suffix.length) + suffix;
}

/** An FNV-1a hash. Saved conversations hold names that contain it, so it must never change. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}
