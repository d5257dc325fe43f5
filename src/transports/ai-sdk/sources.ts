import { isRecord } from '../../core/values/json';
import type { ToolCallSource } from '../../core/call/display';
import { KNOWLEDGE_BASE_TOOL } from '../../core/tool';
import type { SourceChunk } from './chunks';

export function sourceFromChunk({ url = '', title, filename }: SourceChunk): ToolCallSource {
  return { title: title || filename || url, sourceUrl: url };
}

/** The built-in search answers with `{ title, url, content }` passages, which are its sources. */
export function sourcesFromOutput(toolName: string, output: unknown): ToolCallSource[] {
  if (toolName !== KNOWLEDGE_BASE_TOOL || !Array.isArray(output)) return [];
  return output.flatMap((passage: unknown) =>
    isRecord(passage) && typeof passage.title === 'string' && typeof passage.url === 'string'
      ? { title: passage.title, sourceUrl: passage.url }
      : [],
  );
}
