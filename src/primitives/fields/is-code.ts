const CODE_KEY =
  /(?:^|_)(?:code|sql|script|snippet|command|cmd|statement|expression|regexp?|patch|diff|html|css|json|ya?ml|xml)$/i;
const CODE_TEXT = /[{};]$|^(?: {2}|\t)+[^\s*-]|^(?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|WITH) /m;
const PROSE_TYPE = /^text\/(?:plain|markdown)\b/;

/** Whether a text reads best in the mono face. A schema's media type decides, and without one the key or the text. */
export function isCode(key: string, value: unknown, mediaType: string | undefined): boolean {
  if (mediaType) return !PROSE_TYPE.test(mediaType);
  const isNamed = CODE_KEY.test(key.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
  return isNamed || (typeof value === 'string' && CODE_TEXT.test(value.slice(0, 2000)));
}
