import type { Transport, TransportToolCall } from '../../core/transport';
import type { TransportPicture } from '../../core/values/pictures';

/** Gives a transport only the pictures that it can get to the model. For the others, `output` has its notes. */
export function withToolPictures(
  transport: Transport,
  isSent: (call: TransportToolCall) => boolean,
): Transport {
  const filter = (call: TransportToolCall): TransportToolCall =>
    call.pictures && !isSent(call) ? { ...call, pictures: undefined } : call;
  return (request) =>
    transport({
      ...request,
      messages: request.messages.map((message) =>
        message.role === 'user' ? message : { ...message, toolCalls: message.toolCalls.map(filter) },
      ),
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
    // A model that points at something in a screenshot needs to know its scale.
    const { scale = 1 } = picture;
    const size = scale < 1 ? ` at ${Number((scale * 100).toFixed(1))}% of its size` : '';
    text = text.replace(picture.note, `[Picture ${pictures.push(picture)}, attached${size}]`);
  }
  return pictures.length > 0 ? { text, pictures } : undefined;
}
