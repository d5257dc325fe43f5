import { isPortableName, respell } from '../core/schema/portable-name';
import { KNOWLEDGE_BASE_TOOL } from '../core/tool';

export function isUsableName(name: string): boolean {
  return isPortableName(name) && name !== KNOWLEDGE_BASE_TOOL;
}

/**
 * The name for the model. It depends on no other tool in the list: were a new tool to take over a name, a
 * waiting approval or a "Don't ask again" would pass to it.
 */
export function modelName(name: string): string {
  return isUsableName(name) ? name : respell(name);
}
