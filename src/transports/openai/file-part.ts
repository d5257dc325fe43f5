import type { FilePart } from '../../core/conversation/messages';
import { base64Of } from '../../core/files/data-url';

const AUDIO_FORMAT = /^audio\/(?:(?:x-)?(wav)e?|mpeg|mp3)$/;

export function imagePart(url: string): { type: string; image_url: { url: string } } {
  return { type: 'image_url', image_url: { url } };
}

/** The content part for a person's file, where chat completions have one for its type. */
export function filePart({
  mediaType,
  url,
  name,
}: FilePart): { type: string; [field: string]: unknown } | undefined {
  if (mediaType.startsWith('image/')) return imagePart(url);
  if (mediaType === 'application/pdf')
    return { type: 'file', file: { filename: name ?? 'document.pdf', file_data: url } };
  const audio = AUDIO_FORMAT.exec(mediaType);
  return audio
    ? { type: 'input_audio', input_audio: { data: base64Of(url), format: audio[1] ?? 'mp3' } }
    : undefined;
}
