import { isRecord } from '../../core/values/json';
import type { WireMessage } from './wire';

/** Text that is equal for equal arguments, however a server spaces them and orders their keys. */
export function argumentsPrint(text: string): string {
  try {
    return print(JSON.parse(text.trim() || '{}'));
  } catch {
    // Broken arguments are equal only to the same text.
    return text;
  }
}

/** The same for a message. */
export function messagePrint(message: WireMessage | undefined): string {
  const toolCalls = message?.toolCalls?.map((call) => ({
    ...call,
    function: [call.function.name, argumentsPrint(call.function.arguments)],
  }));
  return print({ ...message, toolCalls });
}

function print(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}
