import type { ToolCallDisplay } from './display';
import { toJson } from '../values/to-json';
import { MASK, sensitiveTest } from '../values/sensitive';
import { maskSensitive } from '../values/mask-sensitive';

// A value this short is masked only where it stands alone, or a PIN of 5 would garble "503".
const SHORT = 4;

/** Each text and number under a sensitive key, as is and as JSON and URLs write it, longest first. */
function secretsIn(call: ToolCallDisplay, sensitive: readonly string[]): string[] {
  const found = new Set<string>();
  maskSensitive([call.arguments, call.input], sensitiveTest(sensitive), (secret) =>
    JSON.stringify(toJson(secret ?? null), (_key, item: unknown) => {
      if (typeof item === 'string' || typeof item === 'number') {
        const text = String(item).trim();
        found.add(text).add(JSON.stringify(text).slice(1, -1)).add(encodeURIComponent(text));
      }
      return item;
    }),
  );
  found.delete('');
  return [...found].sort((a, b) => b.length - a.length);
}

function redact(text: string, call: ToolCallDisplay, sensitive: readonly string[]): string {
  // Text that is not JSON has no keys to go by, and a parser's message quotes a piece of it.
  if (typeof call.input === 'string') return text.replace(/['"][^]*/, MASK);
  try {
    return secretsIn(call, sensitive).reduce(
      (rest, secret) =>
        rest.replaceAll(secret, (_found, at: number) =>
          secret.length < SHORT && /\w/.test(rest.charAt(at - 1) + rest.charAt(at + secret.length))
            ? secret
            : MASK,
        ),
      text,
    );
  } catch {
    // Arguments that cannot be read may hold any secret.
    return MASK;
  }
}

/** The call with a mask wherever one of its messages quotes the value of a sensitive argument. */
export function maskCall(call: ToolCallDisplay, sensitive?: readonly string[]): ToolCallDisplay {
  if (!sensitive?.length) return call;
  const clean = <Text extends string | undefined>(text: Text): Text | string =>
    text && redact(text, call, sensitive);
  return {
    ...call,
    error: clean(call.error),
    denialReason: clean(call.denialReason),
    progress: call.progress && { ...call.progress, message: clean(call.progress.message) },
    inputErrors: call.inputErrors?.map(({ path, message }) => ({ path, message: clean(message) })),
  };
}
