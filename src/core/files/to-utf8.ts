import { CodedError } from '../coded-error';
import { ownMessage } from '../own-messages';
import { bytesOf } from './data-url';
import { toTextUrl } from './file-text';
import { isTextType } from './media-type';

/** A text file in UTF-8, or `undefined` where it is that already. Throws with the cause if it cannot be read. */
export async function toUtf8(
  bytes: Uint8Array,
  mediaType: string,
): Promise<{ url: string; notice: 'converted' | 'damaged' } | undefined> {
  const asUtf8 = validUtf8(bytes);
  // English in UTF-16 is valid UTF-8 too, with a NUL beside each letter.
  if (asUtf8 !== undefined && !asUtf8.includes('\0')) return undefined;
  const { decodeText } = await import('./decode-text');
  const text = decodeText(bytes);
  if (text === undefined) throw new CodedError(ownMessage('unknownEncoding'));
  if (text === asUtf8) return undefined;
  return { url: toTextUrl(text, mediaType), notice: text.includes('\ufffd') ? 'damaged' : 'converted' };
}

/** The same for a file that was not read here: one in an older save, or from another client of the route. */
export async function asUtf8Url({ url, mediaType }: { url: string; mediaType: string }): Promise<string> {
  const bytes = isTextType(mediaType) ? bytesOf(url) : undefined;
  if (!bytes || validUtf8(bytes) !== undefined) return url;
  return (await toUtf8(bytes, mediaType))?.url ?? url;
}

function validUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
