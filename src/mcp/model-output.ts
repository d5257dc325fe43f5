import { toJson } from '../core/values/to-json';

const DATA_URL = /^data:([^,;]*);base64,([\w+/=]*)$/;
// The look-behind lets a match start only at the beginning of a run, which keeps the search linear.
const LONG_RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{16384}[A-Za-z\d+/]*={0,2}/g;

/** The result with a note in place of its binary data, which a model cannot read and would be billed for. */
export function toModelOutput(result: unknown): unknown {
  return JSON.parse(
    JSON.stringify(toJson(result), (_key, value: unknown) =>
      typeof value === 'string' ? withoutBase64(value) : value,
    ),
  );
}

export function withoutBase64(text: string): string {
  const [, mimeType, data] = DATA_URL.exec(text) ?? [];
  if (data !== undefined) return note(mimeType || 'binary', data);
  return text.replace(LONG_RUN, (run) => (isBase64(run) ? note('base64', run) : run));
}

/** Base64 mixes upper and lower case. A long number, a hex dump or a gene sequence does not. */
function isBase64(run: string): boolean {
  return /[a-z]/.test(run) && /[A-Z]/.test(run) && /[\d+/]/.test(run);
}

function note(kind: string, base64: string): string {
  const bytes = Math.floor((base64.replaceAll('=', '').length * 3) / 4);
  return `[Left out: ${bytes} bytes of ${kind} data. You cannot see it.]`;
}
