import type { FilePart } from '../conversation/messages';
import { bytesOf, toDataUrl } from './data-url';
import { isTextType } from './media-type';

type FileContent = Omit<FilePart, 'type'>;

/** What a text file in UTF-8 says, or `undefined` for a file that is no text. */
export function textOfFile({ mediaType, url }: FileContent): string | undefined {
  const bytes = isTextType(mediaType) ? bytesOf(url) : undefined;
  return bytes && new TextDecoder().decode(bytes);
}

/** A text as a file in UTF-8. Without the byte order mark, Excel would misread it once it is saved. */
export function toTextUrl(text: string, mediaType: string): string {
  return toDataUrl(new TextEncoder().encode(`\ufeff${text}`), mediaType);
}

/**
 * A text file as words for the model, under its name, or `undefined` for any other file. Providers differ in
 * the kinds of text that they take as a file, and all of them take it as text.
 */
export function fileAsText(file: FileContent): string | undefined {
  // A log has a NUL where its writer crashed, and a database that stores the chat may refuse one.
  const text = textOfFile(file)?.replace(/\0+/g, '␀');
  if (text === undefined) return undefined;
  return `<file name=${JSON.stringify(file.name ?? '')} type=${JSON.stringify(file.mediaType)}>\n${text}\n</file>`;
}
