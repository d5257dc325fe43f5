import type { Transport, TransportEvent } from '../../core/transport';
import { responseFor, type Script } from './script';
import { responseEvents } from './scripted-events';
import { resumeCalls } from './server-work';

export interface ScriptedTransportOptions {
  /** The pause before each word, piece of the arguments and server outcome. Defaults to 0: no timers. */
  delayMs?: number;
}

const PACED = new Set<TransportEvent['type']>([
  'text',
  'reasoning',
  'file',
  'tool_call_delta',
  'tool_result',
  'tool_error',
]);

/**
 * A stand-in model for stories and tests, with no network. Each request gets the script's next response.
 * The position is read from the history, so the transport may be written inline, and a reset starts it over.
 *
 * @example
 * scriptedTransport([
 *   { text: 'Let me look.', toolCalls: [{ name: 'get_weather', input: { city: 'Oslo' } }] },
 *   'It is 4 °C in Oslo.',
 *   { toolCalls: [{ name: 'search_knowledge_base', input: { query: 'refunds' }, server: { result: [] } }] },
 *   { error: 'The model is overloaded.' },
 * ]);
 */
export function scriptedTransport(script: Script, { delayMs = 0 }: ScriptedTransportOptions = {}): Transport {
  return async function* (request) {
    const { messages, signal } = request;

    async function* paced(events: Iterable<TransportEvent>): AsyncGenerator<TransportEvent> {
      for (const event of events) {
        if (delayMs > 0 && PACED.has(event.type)) await pause(delayMs, signal);
        signal.throwIfAborted();
        yield event;
      }
    }

    signal.throwIfAborted();
    const last = messages.at(-1);
    const resumed = resumeCalls(last?.role === 'assistant' ? last.toolCalls : []);
    yield* paced(resumed.events);
    // The model has nothing to answer while one of its calls waits again.
    if (resumed.isPaused) return yield { type: 'finish' };
    yield* paced(responseEvents(await responseFor(script, request), `call_${messages.length}`));
  };
}

/** Ends early on an abort. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
    signal.addEventListener('abort', end);
  });
}
