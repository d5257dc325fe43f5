import { mediaTypeOf } from '../../core/files/media-type';
import { isRecord } from '../../core/values/json';
import { readEach, textAt, type Fields } from './check';
import { filePiece, sourcePieces, textPieces, type Piece } from './entry';
import { joinBlocks } from './stored-call';

/** The `content` of a message, from Chat Completions or Responses. */
export function readContent(content: unknown, place: string): Piece[] {
  if (typeof content === 'string') return textPieces('text', content);
  return readEach(content ?? [], place, readPart);
}

export function readAnnotations({ annotations }: Fields, place: string): Piece[] {
  return readEach(annotations ?? [], `${place}.annotations`, (annotation) => {
    const { url, title, filename } = isRecord(annotation.url_citation) ? annotation.url_citation : annotation;
    return sourcePieces(url, title ?? filename);
  });
}

function readPart(part: Fields, place: string): Piece | Piece[] {
  const type = textAt(part.type, `${place}.type`);
  // Chat Completions nests under the part's type what Responses puts on the part.
  const nested = part[type];
  const fields = isRecord(nested) ? nested : part;
  switch (type) {
    case 'text':
    case 'input_text':
    case 'output_text':
      return [...textPieces('text', textAt(part.text, `${place}.text`)), ...readAnnotations(part, place)];
    case 'refusal':
      return textPieces('text', textAt(part.refusal, `${place}.refusal`));
    case 'image_url':
    case 'input_image':
      return toFile(fields.url ?? fields.image_url, 'image/png', fields.file_id);
    case 'input_audio':
      return fromData(fields.data, `audio/${fields.format === 'mp3' ? 'mpeg' : 'wav'}`);
    case 'file':
    case 'input_file': {
      const name = fields.filename ?? fields.file_id;
      const mediaType = mediaTypeOf({ name: String(name ?? fields.file_url), type: '' });
      return fields.file_url
        ? toFile(fields.file_url, mediaType, name)
        : fromData(fields.file_data, mediaType, name);
    }
    default:
      return [];
  }
}

/** A data URL says what it holds. Any other address is taken to hold `mediaType`. */
function toFile(url: unknown, mediaType: string, name?: unknown): Piece {
  return filePiece(/^data:([\w.+-]+\/[\w.+-]+)/.exec(String(url))?.[1] ?? mediaType, url, name);
}

/** `data` is a data URL or bare base64. */
export function fromData(data: unknown, mediaType: string, name?: unknown): Piece {
  const isBare = typeof data === 'string' && !data.startsWith('data:');
  return toFile(isBare ? `data:${mediaType};base64,${data}` : data, mediaType, name);
}

/** What a tool gave: text, or a list of parts. A picture becomes its data URL, which a card draws. */
export function readOutput(output: unknown): unknown {
  if (!Array.isArray(output)) return output;
  return joinBlocks(
    output.map((part: unknown) =>
      isRecord(part) && part.type ? (part.text ?? part.image_url ?? part) : part,
    ),
  );
}
