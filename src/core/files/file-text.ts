import type { FilePart } from '../conversation/messages';
import { bytesOf } from './data-url';
import { isTextType } from './media-type';

/**
 * A text file as words for the model, under its name, or `undefined` for any other file. Providers differ in
 * the kinds of text that they take as a file, and all of them take it as text.
 */
export function fileAsText({ mediaType, url, name = '' }: Omit<FilePart, 'type'>): string | undefined {
  const bytes = isTextType(mediaType) ? bytesOf(url) : undefined;
  const text = bytes && decode(bytes);
  if (text === undefined || text.includes('\0')) return undefined;
  return `<file name=${JSON.stringify(name)} type=${JSON.stringify(mediaType)}>\n${text}\n</file>`;
}

/** Spreadsheets on Windows export UTF-16 with a byte order mark, or the system's code page. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
