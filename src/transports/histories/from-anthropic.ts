import type { ConversationMessage } from '../../core/conversation/messages';
import { toDataUrl } from '../../core/files/data-url';
import { isRecord } from '../../core/values/json';
import { buildMessages, createMemory } from './build-messages';
import { idOf, objectAt, readEach, textAt, type Fields } from './check';
import { filePiece, sourcePieces, textPieces, type Entry, type Piece, type ResultPiece } from './entry';
import { fromText, joinBlocks, outcomeOf, resultPiece, storedCall } from './stored-call';

const memory = /* @__PURE__ */ createMemory();

/**
 * Turns the `messages` of Anthropic's Messages API into messages for `AgentTranscript`. A call without a result
 * is `stopped`. Throws a `TypeError` that names the place where a history is malformed.
 */
export function messagesFromAnthropic(messages: readonly object[]): ConversationMessage[] {
  return buildMessages(messages, readMessage, memory);
}

function readMessage(message: Fields, place: string): Entry | undefined {
  const role = textAt(message.role, `${place}.role`);
  if (role !== 'user' && role !== 'assistant') return undefined;
  const { content } = message;
  const pieces =
    typeof content === 'string'
      ? textPieces('text', content)
      : readEach(joinCitedText(content), `${place}.content`, readBlock);
  return { role, id: idOf(message.id), pieces };
}

/** A citation cuts a sentence into several blocks. The first gets all their text, and each keeps its place. */
function joinCitedText(content: unknown): unknown {
  if (!Array.isArray(content) || !content.some((block: Fields | null) => block?.citations)) return content;
  let first: { text: string } | undefined;
  return content.map((block: unknown) => {
    if (!isRecord(block) || block.type !== 'text' || typeof block.text !== 'string') {
      first = undefined;
      return block;
    }
    if (!first) return (first = { ...block, text: block.text });
    first.text += block.text;
    return { ...block, text: '' };
  });
}

function readBlock(block: Fields, place: string): Piece | Piece[] {
  const type = textAt(block.type, `${place}.type`);
  if (type === 'text') {
    const sources = readEach(block.citations ?? [], `${place}.citations`, (citation) =>
      sourcePieces(citation.url ?? citation.source, citation.title ?? citation.document_title),
    );
    return [...textPieces('text', textAt(block.text, `${place}.text`)), ...sources];
  }
  if (type === 'thinking') return textPieces('reasoning', textAt(block.thinking, `${place}.thinking`));
  if (type === 'image' || type === 'document') {
    const source = objectAt(block.source, `${place}.source`);
    // An address does not say what it holds, only that it is a picture or a document.
    const mediaType = source.media_type ?? (type === 'image' ? 'image/png' : 'application/pdf');
    return filePiece(String(mediaType), addressOf(source), block.title ?? source.file_id);
  }
  if (/^(server_|mcp_)?tool_use$/.test(type))
    return storedCall(block.id, textAt(block.name, `${place}.name`), block.input);
  if (!type.endsWith('tool_result')) return [];
  return {
    ...resultPiece(block.tool_use_id, place, readOutcome(block, place)),
    isProvisional: block.status === 'running',
  };
}

function addressOf({ type, media_type: mediaType, data, url }: Fields): unknown {
  if (typeof data !== 'string') return url;
  if (type === 'text') return toDataUrl(new TextEncoder().encode(data), 'text/plain');
  return `data:${String(mediaType)};base64,${data}`;
}

function readOutcome(block: Fields, place: string): ResultPiece['fields'] {
  const { type, content, status } = block;
  // Anthropic's own tools fail with a block such as `web_search_tool_result_error`.
  if (isRecord(content) && String(content.type).endsWith('_error'))
    return outcomeOf(content.error_message ?? content.error_code, true);
  const at = `${place}.content`;
  const values = Array.isArray(content) ? readEach(content, at, readResultBlock) : undefined;
  if (values && type === 'web_search_tool_result') {
    const pages = readEach(content, at, ({ url, title }) => sourcePieces(url, title));
    return { ...outcomeOf(values), sources: pages.map(({ source }) => source) };
  }
  const result = values ? joinBlocks(values) : content;
  if (status === 'running') return { startedAt: 0, partialResult: fromText(result) };
  return outcomeOf(result, block.is_error === true || status === 'failed');
}

/** A picture becomes its data URL, which a card draws. Nobody can read what is encrypted. */
function readResultBlock({ encrypted_content: _sealed, ...block }: Fields): unknown {
  if (block.type === 'text') return block.text;
  return (block.type === 'image' && isRecord(block.source) && addressOf(block.source)) || block;
}
