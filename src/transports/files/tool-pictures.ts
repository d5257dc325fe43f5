import { MAX_PICTURES_LENGTH, MAX_PICTURES_PER_REQUEST } from '../../core/limits';
import type { TransportMessage, TransportToolCall } from '../../core/transport';
import type { TransportPicture } from '../../core/values/pictures';

/**
 * The history with only the tools' pictures that a request may carry. The first ones keep their place, since
 * some providers refuse a history in which what their model has read was changed.
 */
export function limitPictures(
  history: readonly TransportMessage[],
  isSent: (call: TransportToolCall, stepId: string) => boolean,
): TransportMessage[] {
  let count = 0;
  let length = 0;

  function fits({ url }: TransportPicture): boolean {
    if (count >= MAX_PICTURES_PER_REQUEST || length + url.length > MAX_PICTURES_LENGTH) return false;
    count++;
    length += url.length;
    return true;
  }

  return history.map((message) => {
    if (message.role === 'user' || !message.toolCalls.some(({ pictures }) => pictures)) return message;
    const toolCalls = message.toolCalls.map((call) => ({
      ...call,
      pictures: isSent(call, message.id) ? call.pictures?.filter(fits) : undefined,
    }));
    return { ...message, toolCalls };
  });
}

/**
 * A result as text that points to its pictures, and those pictures. One whose note is missing is not sent:
 * the result was cut before it, or a transport that wraps ours has redacted it.
 */
export function shownResult(
  { pictures: all = [], output: whole }: TransportToolCall,
  output: unknown = whole,
): { text: string; pictures: TransportPicture[] } | undefined {
  if (all.length === 0 || output === undefined) return undefined;
  let text = typeof output === 'string' ? output : JSON.stringify(output);
  const pictures: TransportPicture[] = [];
  for (const picture of all) {
    if (!text.includes(picture.note)) continue;
    text = text.replace(picture.note, `[Picture ${pictures.push(picture)}, attached]`);
  }
  return pictures.length > 0 ? { text, pictures } : undefined;
}
