import { routeMessage } from '../core/own-messages';
import { Refusal } from './refusal';

const MAX_MEGABYTES = 32;
/** A request carries at most 20 MB of files, which are 27 MB in base64. */
const MAX_MEGABYTES_WITH_FILES = 64;

/** The body as JSON. Reading stops at the limit, whatever `content-length` claims. */
export async function readBody({ headers, body }: Request, takesFiles: boolean): Promise<unknown> {
  const megabytes = takesFiles ? MAX_MEGABYTES_WITH_FILES : MAX_MEGABYTES;
  const maxBytes = megabytes * 2 ** 20;
  const tooLarge = routeMessage('requestTooLarge', { size: `${megabytes} MB` });
  // Any site can make a browser post a form with its cookies. Posting JSON from another site needs this
  // server's consent through CORS.
  if (headers.has('origin') && !/^application\/json\s*(;|$)/i.test(headers.get('content-type') ?? '')) {
    throw new Refusal('The content type must be application/json.', 415);
  }
  if (Number(headers.get('content-length')) > maxBytes) throw new Refusal(tooLarge, 413);

  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.byteLength;
      if (size > maxBytes) throw new Refusal(tooLarge, 413);
      controller.enqueue(chunk);
    },
  });
  // On some servers, cancelling the body closes the connection before the refusal is sent.
  const text = await new Response(body?.pipeThrough(limit, { preventCancel: true })).text();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`The body is not JSON: ${(error as SyntaxError).message}`);
  }
}
