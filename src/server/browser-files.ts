import type { FileUIPart, TextUIPart } from 'ai';
import {
  checkAttachment,
  type AttachmentRefusal,
  type AttachmentRules,
  type FileFacts,
} from '../core/attachments';
import { base64Of, byteLengthOf, openingOf } from '../core/files/data-url';
import { fileNote } from '../core/files/file-note';
import { fileAsText } from '../core/files/file-text';
import { mediaTypeOf, signedType } from '../core/files/media-type';
import { asUtf8Url } from '../core/files/to-utf8';
import { ownMessage, routeMessage } from '../core/own-messages';
import { sentencesOf } from '../core/values/describe-error';
import { Refusal } from './refusal';

/** `undefined` where the route takes no attachments. */
export type FileRules = Required<AttachmentRules> | undefined;

const MAX_NAME_LENGTH = 255;

/**
 * Returns a reader of one message's file parts. A file against the rules refuses the request only if `isNew`.
 * An older one becomes a note, since it would otherwise refuse every later request too.
 */
export function createFileReader(
  rules: FileRules,
  isNew: boolean,
): (part: FileUIPart, path: string) => Promise<FileUIPart | TextUIPart> {
  const taken: FileFacts[] = [];

  return async ({ url, filename, mediaType: type, providerMetadata }, path) => {
    const base64 = base64Of(url);
    // The SDK or the provider would fetch any other URL.
    if (base64 === undefined || !isBase64(base64)) {
      throw new Refusal(`\`${path}\` is a file part whose \`url\` is not a data URL in base64.`);
    }
    const name = filename?.slice(-MAX_NAME_LENGTH).toWellFormed() ?? '';
    const mediaType = signedType(openingOf(base64)) ?? mediaTypeOf({ name, type });
    const facts = { name, type: typeToCheck(name, mediaType, rules), size: byteLengthOf(base64) };
    const note = (reason: string): TextUIPart => ({
      type: 'text',
      text: fileNote({ name, mediaType }, reason),
    });

    const refusal = rules ? checkAttachment(facts, rules, taken) : 'off';
    if (refusal && isNew) throw toRefusal(refusal, name || mediaType);
    if (refusal) return note('this chat does not take it');
    if (facts.size === 0) return note('it is empty');
    taken.push(facts);

    // The SDK believes the type inside a data URL, so that has to be the one that was checked.
    const file = { mediaType, url: `data:${mediaType};base64,${base64}` };
    try {
      const text = fileAsText({ mediaType, name, url: await asUtf8Url(file) });
      if (text !== undefined) return { type: 'text', text };
    } catch (error) {
      if (!isNew) return note('it could not be read');
      throw new FileRefusal([routeMessage('fileRefused', { name }), ...sentencesOf(error)], 415);
    }
    // The part is made anew, because in ai 7 it could also name a file in the owner's account with the provider.
    return { type: 'file', ...file, filename: name || undefined, providerMetadata };
  };
}

/** The browser scales a picture into a PNG or a JPEG, so one of those also passes as the picture that its name says. */
function typeToCheck(name: string, mediaType: string, rules: FileRules): string {
  const named = mediaTypeOf({ name, type: '' });
  const mayBeScaled = /^image\/(png|jpeg)$/.test(mediaType) && named.startsWith('image/');
  return mayBeScaled && rules && !checkAttachment({ name, type: named, size: 0 }, rules) ? named : mediaType;
}

/** Tells the browser to go on without the message's files. */
class FileRefusal extends Refusal {
  override readonly kind = 'file';
}

function isBase64(text: string): boolean {
  const end = text.search(/[^A-Za-z\d+/]/);
  return text.length % 4 === 0 && (end < 0 || ['=', '=='].includes(text.slice(end)));
}

function toRefusal(refusal: AttachmentRefusal | 'off', name: string): Refusal {
  if (refusal === 'off') {
    const cause = 'this route takes no files, since its `attachments` option is off.';
    return new FileRefusal(routeMessage('fileRefused', { name, cause }));
  }
  switch (refusal.cause) {
    case 'type':
      return new FileRefusal(
        routeMessage('fileTypeRefused', { name, type: refusal.mediaType, accept: refusal.accept }),
        415,
      );
    case 'size':
      return new FileRefusal(
        routeMessage('fileTooLarge', { name, size: describeSize(refusal.maxBytes) }),
        413,
      );
    case 'count':
      return new FileRefusal(ownMessage('tooManyFiles'), 413);
    case 'total':
      return new FileRefusal(ownMessage('filesTooLarge'), 413);
  }
}

function describeSize(bytes: number): string {
  const megabytes = bytes / 2 ** 20;
  return Number.isInteger(megabytes) ? `${megabytes} MB` : `${bytes.toLocaleString('en')} bytes`;
}
