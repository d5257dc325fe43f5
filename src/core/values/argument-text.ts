import type { InputError } from '../call/display';
import { CodedError } from '../coded-error';
import { MAX_ARGUMENT_BYTES } from '../limits';
import { ownMessage } from '../own-messages';
import { describeError } from './describe-error';
import { inexactNumberErrors, isSurelyUnrounded, quoteInexactNumbers } from './exact-numbers';
import { isRecord, isSameJson, type JsonObject } from './json';
import { PartialJson } from './partial-json';

export interface ParsedInput {
  /** The JSON, or the text itself where it is not JSON. */
  input: unknown;
  /** Why this cannot be a call's arguments. */
  errors?: InputError[];
  /** The input with each number that parsing has rounded written as text. */
  asWritten?: JsonObject;
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** One call's arguments as JSON text. All input passes through here, so the limits hold for all of it. */
export class ArgumentText {
  #text = '';
  #bytes = 0;
  readonly #partial = new PartialJson();

  get isEmpty(): boolean {
    return this.#text === '';
  }

  /** Throws once the text passes a limit. */
  append(piece: string): void {
    // Encoding costs more than all the rest of a small piece, and ASCII has a byte to each character.
    const mustEncode = piece.length <= MAX_ARGUMENT_BYTES && /\P{ASCII}/u.test(piece);
    this.#bytes += mustEncode ? encoder.encode(piece).length : piece.length;
    if (this.#bytes > MAX_ARGUMENT_BYTES) throw new CodedError(ownMessage('argumentsTooLarge'));
    this.#partial.push(piece);
    this.#text += piece;
  }

  preview(): Record<string, unknown> {
    const value = this.#partial.snapshot();
    return isRecord(value) ? value : {};
  }

  /** `isExact` says which numbers to accept, by their text. */
  parse(isExact?: (number: string) => boolean): ParsedInput {
    // Models send nothing, or null, for a tool that takes no arguments.
    const text = this.#text.trim() || 'null';
    let input: unknown;
    try {
      input = JSON.parse(text) ?? {};
    } catch (thrown) {
      const notJson = ownMessage('argumentsNotJson', { cause: describeError(thrown) });
      return { input: this.#text, errors: [{ path: '', ...notJson }] };
    }
    // Some models encode the whole object twice.
    const inner = typeof input === 'string' && /^\s*\{/.test(input) ? parseInput(input, isExact) : undefined;
    if (isRecord(inner?.input)) return inner;
    if (!isRecord(input)) return { input, errors: [{ path: '', ...ownMessage('argumentsNotObject') }] };
    const quoted = quoteInexactNumbers(text, isExact);
    if (quoted === text) return { input };
    const asWritten = JSON.parse(quoted) as JsonObject;
    const errors = inexactNumberErrors(input, asWritten);
    return errors.length > 0 ? { input, asWritten, errors } : { input };
  }
}

/** Reads arguments that came whole, as a value or as JSON text. Throws where they pass a limit. */
export function parseInput(whole: unknown, isExact?: (number: string) => boolean): ParsedInput {
  const text = new ArgumentText();
  text.append(typeof whole === 'string' ? whole : stringify(whole));
  return text.parse(isExact);
}

/**
 * Reads a value that a server made of the model's text, and may have rounded on the way. The text that was
 * streamed before it shows that. Without such text, any integer that could have been rounded is refused.
 */
export function parseRelayedInput(value: unknown, streamed: ArgumentText): ParsedInput {
  const relayed = parseInput(value, isSurelyUnrounded);
  const written = streamed.isEmpty ? undefined : streamed.parse();
  return written && isSameJson(written.input, relayed.input) ? written : relayed;
}

function stringify(value: unknown): string {
  try {
    return JSON.stringify(value) ?? '';
  } catch (thrown) {
    throw thrown instanceof RangeError ? new CodedError(ownMessage('argumentsTooDeep')) : thrown;
  }
}
