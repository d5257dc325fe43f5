import type { TransportMessage } from '../../core/transport';
import { fileNote, filesOf, type FilePart } from './user-files';

type TextPart = { type: 'text'; text: string };

const BASE64_URL = /^data:[^,]*;base64,/;
// Many a PDF is all ASCII, and an SVG is a picture only to a browser.
const NEVER_TEXT = /^(application\/pdf$|image\/(?!svg)|audio\/|video\/(?!mp2t|vnd\.))/;

// Every request repeats every file.
const texts = /* @__PURE__ */ new WeakMap<FilePart, string | undefined>();

/**
 * A person's message for a protocol whose content is text or a list of parts. A text file goes as text, which
 * every server takes, and so does a whole message that has nothing else.
 *
 * @param toPart The protocol's part for any other file, if it has one.
 */
export function userContent<Part extends { type: string }>(
  message: TransportMessage,
  toPart: (file: FilePart, base64: string) => Part | undefined,
): string | (Part | TextPart)[] {
  const parts = filesOf(message).map((file): Part | string => {
    const header = BASE64_URL.exec(file.url)?.[0];
    if (!header) return fileNote(file);
    const base64 = file.url.slice(header.length);
    if (!texts.has(file)) texts.set(file, decodeText(file.mediaType, base64));
    const text = texts.get(file);
    if (text === undefined) return toPart(file, base64) ?? fileNote(file);
    return `<file name=${JSON.stringify(file.name ?? '')}>\n${text}\n</file>`;
  });
  if (message.content) parts.push(message.content);
  if (parts.every((part) => typeof part === 'string')) return parts.join('\n\n');
  return parts.map((part) => (typeof part === 'string' ? { type: 'text', text: part } : part));
}

/** Browsers know few types of source code, and call a `.ts` file a video, so the bytes decide what is text. */
function decodeText(mediaType: string, base64: string): string | undefined {
  if (NEVER_TEXT.test(mediaType)) return undefined;
  let bytes: Uint8Array | undefined;
  try {
    bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.slice(0, 2).join()];
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    // A spreadsheet on Windows saves its CSV in this encoding.
    return bytes && mediaType.startsWith('text/') ? new TextDecoder('windows-1252').decode(bytes) : undefined;
  }
}
