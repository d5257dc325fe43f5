import type { UIMessageChunk } from 'ai';
import { ownMessage } from '../core/own-messages';
import type { RefusalKind } from '../core/refusal';
import { FAILURE_PART } from '../core/route-metadata';
import { readModelFailure } from './model-failure';
import { isTooManyTools } from './too-many-tools';

export type ErrorHandler = (error: unknown) => string | void;

/** Reports an error, and returns the message that is safe to send in its place. */
export type Mask = (error: unknown, fallback: string) => string;

const TOOL_FAILED = 'The tool failed on the server. Its log has the cause.';
const MODEL_FAILED = 'The model could not answer. The server’s log has the cause.';
const UNSUPPORTED =
  'The model does not support something in this chat, such as a file’s type. The server’s log has the cause.';
const REFUSED_CALL = ['AI_InvalidToolInputError', 'AI_NoSuchToolError'];

export const logError: ErrorHandler = (error) => console.error('[toolcards/server]', error);

export function createMask(onError: ErrorHandler, gone: AbortSignal): Mask {
  return (error, fallback) => {
    if (gone.aborted && isAbort(error, gone)) return fallback;
    try {
      const text = onError(error);
      return typeof text === 'string' && text ? text.toWellFormed() : fallback;
    } catch (thrown) {
      logError(new AggregateError([error, thrown], '`onError` threw.'));
      return fallback;
    }
  };
}

function isAbort(error: unknown, signal: AbortSignal): boolean {
  return error === signal.reason || (error instanceof Error && error.name === 'AbortError');
}

/** Words the errors of one response, each for the browser and a tool's for the model too. */
export function createErrorWords(
  mask: Mask,
  toolCount: number,
): {
  ofTool: (error: unknown) => string;
  ofStream: (error: unknown) => string;
  /** Puts the kind of each error before its words, since an error's own chunk has no room for it. */
  withKinds: TransformStream<UIMessageChunk, UIMessageChunk>;
} {
  // Early versions of ai 6 and 7 ask for the words of a tool's error as they do for the model's.
  const safe = new Set<unknown>();
  let refusal: RefusalKind | null = null;
  return {
    withKinds: new TransformStream({
      transform(chunk, controller) {
        if (chunk.type === 'error')
          controller.enqueue({ type: FAILURE_PART, data: { refusal }, transient: true });
        controller.enqueue(chunk);
      },
    }),
    ofTool(error) {
      const words = mask(error, TOOL_FAILED);
      safe.add(words);
      return words;
    },
    ofStream(error) {
      if (safe.has(error)) return String(error);
      const name = error instanceof Error ? error.name : '';
      const failure = readModelFailure(error);
      refusal = failure.refusal ?? null;
      if (isTooManyTools(error, toolCount))
        return mask(error, ownMessage('tooManyTools', { count: toolCount }));
      if (name === 'AI_UnsupportedFunctionalityError') return mask(error, UNSUPPORTED);
      if (!REFUSED_CALL.includes(name)) return mask(error, failure.words ?? MODEL_FAILED);
      // The model wrote all that these quote. Each comes a second time, as text.
      const { message } = error as Error;
      safe.add(message).add(String(error));
      return message;
    },
  };
}
