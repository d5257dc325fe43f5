import { openingOf } from '../files/data-url';
import { signedType } from '../files/media-type';
import { withoutBase64 } from './binary-notes';
import type { Json } from './json';
import type { KeyTest } from './sensitive';

/** A picture in a tool's result. */
export interface TransportPicture {
  mediaType: string;
  /** A base64 data URL. */
  url: string;
  /** The words that stand in its place in `output`. */
  note: string;
  /** Where it was scaled down: its width as a share of the original's. */
  scale?: number;
}

const PICTURE_URL = /^data:image\/[\w.+-]+;base64,([A-Za-z\d+/]{16}[A-Za-z\d+/]*={0,2})$/;

/** The pictures in a result that a model can be shown, in their order. None is taken from under a sensitive key. */
export function findPictures(output: Json, isSensitive?: KeyTest): TransportPicture[] {
  if (typeof output === 'string') return readPicture(output);
  if (typeof output !== 'object' || output === null) return [];
  // A header or a form field comes as `[name, value]` or `{ name, value }`.
  const names = Array.isArray(output) ? [output.length === 2 && output[0]] : [output.name, output.key];
  if (isSensitive && names.some(isSensitive)) return [];
  return Object.entries(output).flatMap(([key, item]) =>
    isSensitive?.(key) ? [] : findPictures(item, isSensitive),
  );
}

function readPicture(text: string): TransportPicture[] {
  const base64 = PICTURE_URL.exec(text)?.[1];
  if (!base64 || base64.length % 4 !== 0) return [];
  const mediaType = signedType(openingOf(base64));
  if (!mediaType?.startsWith('image/')) return [];
  return [{ mediaType, url: `data:${mediaType};base64,${base64}`, note: withoutBase64(text) }];
}
