import { base64Of } from '../../core/files/data-url';
import type { TransportMessage, TransportToolCall } from '../../core/transport';
import type { Json, JsonObject } from '../../core/values/json';
import { shownResult } from '../files/tool-pictures';
import { userContent } from '../files/user-content';
import type { WireMessage } from './wire';

function filePart(file: { mediaType: string; url: string; name?: string }): JsonObject & { type: string } {
  const { mediaType: mimeType, url, name } = file;
  return {
    type: /^(image|audio|video)\//.exec(mimeType)?.[1] ?? 'document',
    source: { type: 'data', value: base64Of(url) ?? '', mimeType },
    ...(name && { metadata: { filename: name } }),
  };
}

export function toUserContent(message: TransportMessage): Json {
  return userContent(message, filePart);
}

/** A result's content as parts, where it has pictures to send. */
export function toPictureContent(call: TransportToolCall): Json | undefined {
  const shown = shownResult(call);
  return shown && [{ type: 'text', text: shown.text }, ...shown.pictures.map(filePart)];
}

/** A snapshot with the files that were sent. A server may hand them back in another form, or not at all. */
export function withSentFiles(snapshot: WireMessage[], sent: WireMessage[]): WireMessage[] {
  const withFiles = sent.filter(({ role, content }) => role === 'user' && Array.isArray(content));
  return snapshot.map((message) => withFiles.find(({ id }) => id === message.id) ?? message);
}

/** A snapshot's messages as they are saved. The person's own message holds their files, so they are not saved again. */
export function withoutSentFiles(messages: WireMessage[], sent: WireMessage[]): WireMessage[] {
  return messages.map((message) =>
    message.role === 'user' && Array.isArray(message.content) && sent.includes(message)
      ? { id: message.id, role: message.role }
      : message,
  );
}
