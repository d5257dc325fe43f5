import type { OwnMessageName } from '../../core/own-messages';
import { withCause } from '../../core/sentences';
import { formatLabel } from '../format';
import type { CardLabels } from './card';
import { ERROR_LABELS } from './errors';

// These two sentences may follow a server's own words.
const CLOSING_ADVICE = /^([^]*) (It may have taken effect\.|Try again in \d+ s\.)$/;

let patterns: [OwnMessageName, RegExp][] | undefined;

/** Matches a sentence at the start of a text, with its placeholders, up to its full stop or its cause. */
function toPattern(sentence: string): RegExp {
  const source = sentence
    .slice(0, -1)
    .replace(/[.()]/g, '\\$&')
    .replace(/\{(count|seconds|status)\}/g, '(?<$1>[\\d.]+)')
    .replace(/\{(\w+)\}/g, '(?<$1>.{1,2000}?)');
  return new RegExp(`^${source}(?:\\.(?: |$)|: (?<cause>[^]+))`);
}

/**
 * An error in the words of `labels`, as far as it is made of toolcards' own sentences. What a tool, a
 * schema or a server wrote stays as it is.
 */
export function translateError(error: string, labels: CardLabels): string {
  if (labels.errors === ERROR_LABELS) return error;
  const [, start = error, advice] = CLOSING_ADVICE.exec(error) ?? [];
  let rest = start;
  const sentences: string[] = [];
  for (let next = firstSentence(rest, labels); next; next = firstSentence(rest, labels)) {
    sentences.push(next.translated);
    rest = rest.slice(next.length);
  }
  return [...sentences, rest, advice && firstSentence(advice, labels)?.translated].filter(Boolean).join(' ');
}

function firstSentence(text: string, labels: CardLabels): { translated: string; length: number } | undefined {
  patterns ??= Object.entries(ERROR_LABELS).map(([name, sentence]) => [
    name as OwnMessageName,
    toPattern(sentence),
  ]);
  for (const [name, pattern] of patterns) {
    const match = pattern.exec(text);
    if (!match) continue;
    const { cause, seconds, ...values } = match.groups ?? {};
    const sentence = formatLabel(labels.errors[name], { ...values, seconds: Number(seconds) }, labels.locale);
    return { translated: withCause(sentence, cause), length: match[0].length };
  }
  return undefined;
}
