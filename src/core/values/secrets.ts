import { findSecrets } from './find-secrets';
import { keyedSpans, keyPattern } from './keyed-spans';
import { KnownValues, type Cuts } from './known-values';
import { spansThroughCodes } from './terminal-codes';
import { joinKeys, MASK, sensitiveTest, type KeyTest, type Span } from './sensitive';

/** What is secret about some values, and the one rule for masking a text that may quote them. */
export interface Secrets {
  keys: readonly string[];
  /** The values that the secrets are taken from. */
  sources: readonly unknown[];
  options: SecretsOptions;
  isSensitive: KeyTest;
  /** The text with a mask in place of each secret. Mask a text before cutting it, or half a secret shows. */
  mask: (text: string) => string;
  /** Masks terminal output, where colour codes may stand inside a secret, and a cut may have split one. */
  maskLog: (text: string, cuts: Cuts) => string;
  /** Where the secrets are, for a view that must keep the real text's positions. Spans may overlap. */
  spansIn: (text: string, cuts?: Cuts) => Span[];
  /** The spans that `maskLog` covers. */
  spansInLog: (text: string, cuts: Cuts) => Span[];
  /** A text that is the same for any two that look for the same keys and values. It holds those values. */
  describe: () => string;
}

export interface SecretsOptions {
  /** The texts are still arriving, so an end that may be the start of a secret is masked too. */
  growing?: boolean;
  /** The input is not JSON, so it has no keys to go by, and whatever a parser's message quotes is masked. */
  unparsed?: boolean;
}

const LONG_TEXT = 1000;

// A call changes far more often than its arguments or its result do.
const searched = /* @__PURE__ */ new WeakMap<object, { keys: string; found: Set<string> }>();

function secretsIn(value: unknown, keys: readonly string[]): Set<string> {
  if (typeof value !== 'object' || !value) return findSecrets(value, keys);
  const id = JSON.stringify(keys);
  const before = searched.get(value);
  if (before?.keys === id) return before.found;
  const found = findSecrets(value, keys);
  searched.set(value, { keys: id, found });
  return found;
}

/** The secrets that `sources` hold under `keys`. They are searched for when the first text is masked. */
export function secretsOf(
  sources: readonly unknown[],
  keys: readonly string[],
  options: SecretsOptions = {},
): Secrets {
  const pattern = keyPattern(keys);
  let values: string[] | undefined;
  let known: KnownValues | undefined;

  // One long text may stand in many places of a value, and is masked again each time the view grows.
  const longTexts = new Map<string, string>();

  function mask(text: string): string {
    if (keys.length === 0 || !text) return text;
    if (text.length < LONG_TEXT) return search(text);
    const masked = longTexts.get(text) ?? search(text);
    longTexts.set(text, masked);
    return masked;
  }

  function getValues(): string[] {
    return (values ??= sources.flatMap((source) => [...secretsIn(source, keys)]));
  }

  function getKnown(): KnownValues {
    return (known ??= new KnownValues(getValues()));
  }

  function findSpans(text: string, growing?: boolean): Span[] {
    return getKnown()
      .spansIn(text, growing)
      .concat(pattern ? keyedSpans(text, pattern) : []);
  }

  function spansInLog(text: string, cuts: Cuts): Span[] {
    if (keys.length === 0 || !text) return [];
    const find = (plain: string): Span[] =>
      findSpans(plain, cuts.end).concat(getKnown().spansAtCuts(plain, cuts));
    return spansThroughCodes(text, find);
  }

  function spansIn(text: string, cuts?: Cuts): Span[] {
    if (keys.length === 0 || !text) return [];
    const spans = findSpans(text, options.growing);
    const quote = options.unparsed ? text.search(/['"]/) : -1;
    if (quote >= 0) spans.push([quote, text.length]);
    return cuts ? spans.concat(getKnown().spansAtCuts(text, cuts)) : spans;
  }

  function search(text: string): string {
    return cover(text, spansIn(text));
  }

  return {
    keys,
    sources,
    options,
    isSensitive: sensitiveTest(keys),
    mask,
    maskLog: (text, cuts) => cover(text, spansInLog(text, cuts)),
    spansIn,
    spansInLog,
    describe: () => JSON.stringify([keys, getValues()]),
  };
}

export const NO_SECRETS: Secrets = /* @__PURE__ */ secretsOf([], []);

/** The secrets of both, with the keys of each applied to the values of the other too. */
export function joinSecrets(outer: Secrets, inner: Secrets): Secrets {
  if (outer === NO_SECRETS) return inner;
  return secretsOf([...new Set([...outer.sources, ...inner.sources])], joinKeys(outer.keys, inner.keys), {
    growing: outer.options.growing || inner.options.growing,
    unparsed: inner.options.unparsed,
  });
}

/** Spans that overlap share one mask. */
export function cover(text: string, spans: Span[]): string {
  let masked = '';
  let done = 0;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start >= done) masked += text.slice(done, start) + MASK;
    done = Math.max(done, end);
  }
  return masked + text.slice(done);
}
