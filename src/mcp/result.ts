import { isRecord, isSameJson } from '../core/values/json';

export type Block =
  | { type: 'text'; text: string }
  | { type: 'image' | 'audio'; data: string; mimeType: string }
  | { type: 'resource'; resource: { uri: string; mimeType?: string; text?: string; blob?: string } }
  | { type: 'resource_link'; uri: string; name: string };

/** A tool's result, in the shape that `checkResult` makes sure of. */
export interface CallResult {
  content?: (Block & { annotations?: { audience?: string[] } })[];
  structuredContent?: unknown;
  isError?: boolean;
}

/** Builds the call's `result` as plain JSON. It holds everything that the server sent, without repeats. */
export function readResult({ content = [], structuredContent }: CallResult): unknown {
  if (structuredContent === undefined || wrapsBlocks(structuredContent, content)) return readBlocks(content);
  const additions = content.filter((block) => !repeats(block, structuredContent));
  return additions.length > 0 ? { structuredContent, content: readBlocks(additions) } : structuredContent;
}

/** The error message of a result that has `isError`. */
export function readFailure({ content = [], structuredContent }: CallResult): string {
  const words = content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
  if (words.trim()) return words;
  const rest = readResult({ content: content.filter(({ type }) => type !== 'text'), structuredContent });
  return rest === null ? 'It failed without giving a reason.' : JSON.stringify(rest);
}

function readBlocks(blocks: Block[]): unknown {
  const values = blocks.map(readBlock);
  return values.length > 1 ? values : (values[0] ?? null);
}

function readBlock(block: Block): unknown {
  switch (block.type) {
    case 'text':
      return block.text;
    case 'image':
    case 'audio':
      return dataUrl(block.data, block.mimeType);
    case 'resource': {
      const { resource } = block;
      return resource.blob ? { ...resource, blob: dataUrl(resource.blob, resource.mimeType) } : resource;
    }
    default:
      return block;
  }
}

function dataUrl(base64: string, mimeType = 'application/octet-stream'): string {
  return `data:${mimeType.replace(/;.*/s, '').trim().toLowerCase()};base64,${base64.replace(/\s/g, '')}`;
}

/** Whether structured content only wraps the blocks, as the filesystem server's `{ content }` does. */
export function wrapsBlocks(structured: unknown, blocks: Block[]): boolean {
  return blocks.length > 0 && isSameJson(soleField(structured), blocks);
}

/**
 * Whether a text block only repeats the structured content, as servers do for older clients. That copy is
 * dropped, because `sensitive` cannot mask keys inside text.
 */
export function repeats(block: Block, structured: unknown): boolean {
  if (block.type !== 'text') return false;
  const isSame = (value: unknown): boolean =>
    isSameJson(value, structured) || isSameJson(value, soleField(structured));
  return readingsOf(block.text).some(isSame);
}

/** A text, and the value that it holds if it is JSON. */
export function readingsOf(text: string): unknown[] {
  try {
    return [text, JSON.parse(text)];
  } catch {
    return [text];
  }
}

function soleField(value: unknown): unknown {
  const fields = isRecord(value) ? Object.values(value) : [];
  return fields.length === 1 ? fields[0] : undefined;
}
