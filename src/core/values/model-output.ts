import { DEFAULT_MAX_MODEL_OUTPUT } from '../limits';
import { binaryNote, withoutBase64 } from './binary-notes';
import { mapTexts, type Json } from './json';
import { toJson } from './to-json';

/**
 * For a `toModelOutput` of ours that an app may call itself, and that therefore leaves out binary data: what
 * the runtime calls instead, since it can send pictures.
 */
export const outputsWithPictures = /* @__PURE__ */ new WeakMap<object, (result: unknown) => unknown>();

/** A result as JSON for a model. Bytes become a note, since their digits would mean nothing to it. */
export function toModelJson(result: unknown): Json {
  return toJson(result, (kind, content) =>
    kind === 'bytes' ? binaryNote((content as Json[]).length) : content,
  );
}

/** The JSON in well-formed text, without binary data. If it is still too long, its start and a note. */
export function fitForModel(output: Json, maxCharacters: number = DEFAULT_MAX_MODEL_OUTPUT): Json {
  const readable = toReadable(output);
  const text = toText(readable);
  return text.length <= maxCharacters ? readable : cutText(text, maxCharacters, 'Ask for less at a time.');
}

/** A result as the text that a model reads. */
export function textForModel(output: Json): string {
  return toText(toReadable(output));
}

/** The text, or as much of its start as leaves room for a note that ends in `advice`. */
export function cutText(text: string, maxCharacters: number, advice: string): string {
  if (text.length <= maxCharacters) return text;
  const note = (count: number): string =>
    `\n[Cut here: the last ${count} of ${text.length} characters are left out. ${advice}]`;
  const room = Math.max(0, maxCharacters - note(text.length).length);
  // A cut between the two halves of an emoji would leave text that providers refuse.
  const start = text.slice(0, room).replace(/\p{Cs}$/u, '');
  return start + note(text.length - start.length);
}

function toReadable(output: Json): Json {
  return mapTexts(output, (text) => withoutBase64(text).toWellFormed());
}

function toText(output: Json): string {
  return typeof output === 'string' ? output : JSON.stringify(output);
}
