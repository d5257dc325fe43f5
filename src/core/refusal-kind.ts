import type { RefusalKind } from './refusal';

// Providers share no error codes, and gateways pass on only the words, so the words are what we read.

/** OpenAI and Groq call it a rate limit when one request is larger than a whole minute's allowance. */
const OVER_ALLOWANCE = /request too large for .* tokens per/i;
const BUSY = /rate.?limit|too many requests|overloaded|try again later/i;
const OUTAGE = /quota|unavailable|timed? ?out/i;
const CONTEXT =
  /context.(length|window|size|limit)|(prompt|input) (is )?too long|(input|prompt) token.* exceed|maximum prompt length|reduce the length of the messages|exceeded model token limit|string too long/i;
const REASONING = /invalid .?signature.? in .?thinking/i;
const SIZE = /(payload|entity|body|request).(size.|is.)?(too.large|exceed)|too (many images|much media)/i;
const COMPLAINT =
  /support|valid|process|decod|exceed|maximum|too large|corrupt|allowed|unknown variant|no pages|missing data|\bnot an? |\b(takes|has) no\b/i;
const SUBJECTS: [RegExp, RefusalKind][] = [
  [/\bpdf\b|\bdocument\b/i, 'pdf'],
  [/\b(input_)?image(s|_url)?\b|\bvision\b|multi-?modal/i, 'picture'],
  [/\bfile(_data)?\b|audio|(media|mime).?type/i, 'file'],
];
/** A server that takes only text says this of a message with parts. */
const WANTS_TEXT = /content.* (must|should) be an? (valid )?string/i;

const NOT_ABOUT_CONTENT = [401, 402, 403, 408, 429];
const BAD_REQUEST = [400, 415, 422];

/**
 * What a provider's error says was wrong with the request's content. It is `undefined` for an error that is
 * about something else, such as a rate limit or an outage. An error inside a stream has no `status`.
 */
export function refusalKind(message: string, status?: number): RefusalKind | undefined {
  if (OVER_ALLOWANCE.test(message)) return 'context';
  if (NOT_ABOUT_CONTENT.includes(status ?? 0)) return undefined;
  if (isBusy(message, status) || OUTAGE.test(message)) return undefined;
  if (CONTEXT.test(message)) return 'context';
  if (REASONING.test(message)) return 'reasoning';
  if (status === 413 || SIZE.test(message)) return 'size';
  if (WANTS_TEXT.test(message)) return 'file';
  // A complaint about a tool's schema may name a field called `file` or `image`.
  const isComplaint = COMPLAINT.test(message) && !/\bschema\b/i.test(message);
  const subject = isComplaint && SUBJECTS.find(([words]) => words.test(message));
  if (subject) return subject[1];
  return status === undefined || BAD_REQUEST.includes(status) ? 'unknown' : undefined;
}

/** Whether the provider has too much to do, so that the same request may succeed later. */
export function isBusy(message: string, status?: number): boolean {
  return status === 429 || BUSY.test(message);
}
