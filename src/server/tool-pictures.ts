import type { LanguageModel, ModelMessage, ToolResultPart } from 'ai';
import { byteLengthOf } from '../core/files/data-url';
import { MAX_PICTURE_BYTES } from '../core/limits';
import { BEFORE_PICTURES, pictureCaption } from '../core/picture-words';
import type { RouteMetadata } from '../core/route-metadata';
import { isRecord } from '../core/values/json';
import { findPictures } from '../core/values/pictures';
import { Refusal } from './refusal';

type Shown = NonNullable<RouteMetadata['shown']>;

/** The providers that take a picture inside a tool's result. Others would send its base64 as text. */
const TAKES_PICTURES = /^(anthropic\.|google\.(generative-ai|vertex)|(openai|azure)\.responses$)/;

/** Throws a refusal for what `showPictures` could not place, while the response can still say so. */
export function checkPictures(messages: ModelMessage[]): void {
  for (const { content } of messages) {
    for (const part of typeof content === 'string' ? [] : content) {
      if (part.type === 'tool-call') readShown(part.providerOptions?.toolcards?.shown);
    }
  }
}

/** Gives the model the pictures that the browser sent with results, inside them or else in a message after them. */
export function showPictures(messages: ModelMessage[], model: LanguageModel): ModelMessage[] {
  const isInResult = typeof model !== 'string' && TAKES_PICTURES.test(model.provider);
  const isVersion4 = typeof model !== 'string' && String(model.specificationVersion) === 'v4';
  const shownByCall = new Map<string, Shown | undefined>();

  return messages.flatMap((message): ModelMessage | ModelMessage[] => {
    if (message.role === 'assistant' && typeof message.content !== 'string') {
      const content = message.content.map((part) => {
        if (part.type !== 'tool-call') return part;
        shownByCall.set(part.toolCallId, readShown(part.providerOptions?.toolcards?.shown));
        return withoutShown(part);
      });
      return { ...message, content };
    }
    if (message.role !== 'tool') return message;

    const following: Exclude<Extract<ModelMessage, { role: 'user' }>['content'], string> = [];
    const content = message.content.map((part) => {
      const shown = part.type === 'tool-result' && shownByCall.get(part.toolCallId);
      if (!shown) return part;
      if (isInResult) return { ...withoutShown(part), output: contentOutput(shown, isVersion4) };
      for (const [index, picture] of shown.pictures.entries()) {
        const text = pictureCaption(part.toolCallId, index);
        following.push({ type: 'text', text }, { type: 'file', ...picture });
      }
      return { ...withoutShown(part), output: { type: 'text' as const, value: shown.text } };
    });
    if (following.length === 0) return { ...message, content };
    return [
      { ...message, content },
      { role: 'assistant', content: BEFORE_PICTURES },
      { role: 'user', content: following },
    ];
  });
}

/** The SDK would take `data` for an address if it were one, so only the bytes of a picture pass. */
function readShown(shown: unknown): Shown | undefined {
  if (shown === undefined) return undefined;
  const { text, pictures } = isRecord(shown) ? shown : {};
  const isPicture = (picture: unknown): boolean =>
    isRecord(picture) &&
    typeof picture.data === 'string' &&
    byteLengthOf(picture.data) <= MAX_PICTURE_BYTES &&
    findPictures(`data:image/png;base64,${picture.data}`).some(
      (found) => found.mediaType === picture.mediaType,
    );
  if (typeof text !== 'string' || !Array.isArray(pictures) || !pictures.every(isPicture)) {
    throw new Refusal(
      "A tool's picture must be base64 of a PNG, JPEG, GIF or WebP file, within the limit on its size.",
    );
  }
  return {
    text,
    pictures: (pictures as Shown['pictures']).map(({ mediaType, data }) => ({ mediaType, data })),
  };
}

/** A gateway passes every provider option on, which would send each picture twice more. */
function withoutShown<Part extends Pick<ToolResultPart, 'providerOptions'>>(part: Part): Part {
  const { toolcards, ...others } = part.providerOptions ?? {};
  return toolcards?.shown === undefined ? part : { ...part, providerOptions: others };
}

function contentOutput({ text, pictures }: Shown, isVersion4: boolean): ToolResultPart['output'] {
  // ai 7 still takes the older form, but warns of it on every request.
  const files = pictures.map(({ mediaType, data }) =>
    isVersion4
      ? { type: 'file', mediaType, data: { type: 'data', data } }
      : { type: 'image-data', mediaType, data },
  );
  return { type: 'content', value: [{ type: 'text', text }, ...files] } as ToolResultPart['output'];
}
