const WHOLE_DATA_URL = /^data:([^,;]*)(?:;[^,;]+)*?;base64,([\w+/=]*)$/;
// A short one inside other text may be the very thing that the model is working on, such as an icon in CSS.
const LONG_DATA_URL = /data:([\w.+/-]{0,100})(?:;[\w=.-]{1,100}){0,3};base64,([\w+/]{2048}[\w+/]*={0,2})/g;
// The look-behind lets a match start only at the beginning of a run, which keeps the search linear.
const LONG_RUN = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{16384}[A-Za-z\d+/]*={0,2}/g;

/** The text with a note in place of its binary data, which a model cannot read and would be billed for. */
export function withoutBase64(text: string): string {
  const [, mediaType, data] = WHOLE_DATA_URL.exec(text) ?? [];
  if (data !== undefined) return base64Note(mediaType, data);
  return text
    .replace(LONG_DATA_URL, (_, type: string, base64: string) => base64Note(type, base64))
    .replace(LONG_RUN, (run) => (isBase64(run) ? base64Note('base64', run) : run));
}

export function binaryNote(byteCount: number, kind = 'binary'): string {
  return `[Left out: ${byteCount} bytes of ${kind} data. You cannot see it.]`;
}

/** Base64 mixes upper and lower case. A long number, a hex dump or a gene sequence does not. */
function isBase64(run: string): boolean {
  return /[a-z]/.test(run) && /[A-Z]/.test(run) && /[\d+/]/.test(run);
}

function base64Note(kind: string | undefined, base64: string): string {
  return binaryNote(Math.floor((base64.replaceAll('=', '').length * 3) / 4), kind || undefined);
}
