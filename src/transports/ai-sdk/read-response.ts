import type { TransportEvent, TransportRequest } from '../../core/transport';
import { CONTENT_FILTERED, INTERRUPTED, MODEL_FAILED, TOKEN_LIMIT } from '../bad-endings';
import { DONE, type StreamEvent } from '../http/event-parser';
import { CUT_SHORT } from '../http/post-for-events';
import { explain } from '../http/server-message';
import { createCallReader } from './call-reader';
import type { Chunk, ContentChunk, ToolChunk } from './chunks';
import { createContentReader } from './step-content';

const BAD_ENDINGS = new Map([
  ['length', TOKEN_LIMIT],
  ['content-filter', CONTENT_FILTERED],
  ['error', MODEL_FAILED],
  ['interrupted', INTERRUPTED],
]);

/** Turns a UI message stream into transport events. */
export async function* readResponse(
  stream: AsyncIterable<StreamEvent>,
  request: TransportRequest,
): AsyncGenerator<TransportEvent> {
  const calls = createCallReader(request);
  let readContent = createContentReader();
  let isComplete = false;

  for await (const event of stream) {
    if (event === DONE) {
      isComplete = true;
      break;
    }
    if (typeof event.type !== 'string') {
      throw new Error('The server sent an event with no type, so this is not an AI SDK UI message stream.');
    }
    const chunk = event as Chunk;
    switch (chunk.type) {
      case 'error':
        throw new Error(explain('The server reported an error', chunk.errorText));
      case 'abort':
        throw new Error(explain('The server aborted the response', chunk.reason));
      case 'finish': {
        const failure = BAD_ENDINGS.get(chunk.finishReason ?? '');
        if (failure) throw new Error(failure);
        // Some providers end every plain answer this way, so it counts only where a call would run.
        if (chunk.finishReason === 'other' && [...calls.step.values()].some((call) => !call.hasOutput)) {
          throw new Error('The model stopped for an unknown reason, so its tool calls did not run.');
        }
        // Reading goes on: a route may merge another model's response into this one.
        isComplete = true;
        break;
      }
      case 'start-step':
        isComplete = false;
        yield* calls.endStep();
        readContent = createContentReader();
        yield { type: 'step' };
        break;
      case 'reset-step':
        yield* calls.dropStep();
        readContent = createContentReader();
        yield { type: 'text_reset' };
        yield { type: 'echo', data: { aiSdkContent: null } };
        // The second attempt may use the same call ids.
        yield { type: 'step' };
        break;
      case 'custom':
      case 'reasoning-file':
        yield* readContent(chunk, calls.step.size);
        break;
      default:
        yield* /^(text|reasoning)-(start|delta|end)$/.test(chunk.type)
          ? readContent(chunk as ContentChunk, calls.step.size)
          : calls.read(chunk as ToolChunk);
    }
  }

  if (!isComplete) throw new Error(`${CUT_SHORT}.`);
  for (const { id, name, runsOn, byProvider, hasOutput, approvalId, refusal } of calls.step.values()) {
    // The route declared it without `execute`, for a browser that does not have it.
    if (runsOn && !(byProvider || hasOutput || approvalId || refusal)) {
      yield { type: 'tool_error', id, error: `Neither the server nor this app runs a tool named "${name}".` };
    }
  }
  yield* calls.endStep();
  yield { type: 'finish' };
}
