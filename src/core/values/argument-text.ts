import { describeError } from './describe-error';
import { isRecord } from './json';
import { MAX_ARGUMENT_BYTES, TOO_DEEP, TOO_LARGE } from '../limits';
import { PartialJson } from './partial-json';

export interface ParsedInput {
  /** The JSON, or the text itself where it is not JSON. */
  input: unknown;
  /** Why this cannot be a call's arguments. */
  problem?: string;
}

const encoder = /* @__PURE__ */ new TextEncoder();

/** One call's arguments as JSON text. All input passes through here, so the limits hold for all of it. */
export class ArgumentText {
  #text = '';
  #bytes = 0;
  readonly #partial = new PartialJson();

  /** Throws once the text passes a limit. */
  append(piece: string): void {
    // Encoding costs more than all the rest of a small piece, and ASCII has a byte to each character.
    const mustEncode = piece.length <= MAX_ARGUMENT_BYTES && /\P{ASCII}/u.test(piece);
    this.#bytes += mustEncode ? encoder.encode(piece).length : piece.length;
    if (this.#bytes > MAX_ARGUMENT_BYTES) throw new Error(TOO_LARGE);
    this.#partial.push(piece);
    this.#text += piece;
  }

  preview(): Record<string, unknown> {
    const value = this.#partial.snapshot();
    return isRecord(value) ? value : {};
  }

  parse(): ParsedInput {
    try {
      // Models send nothing, or null, for a tool that takes no arguments.
      const input: unknown = JSON.parse(this.#text.trim() || 'null') ?? {};
      return isRecord(input) ? { input } : { input, problem: 'The arguments must be a JSON object.' };
    } catch (thrown) {
      return { input: this.#text, problem: `The arguments are not valid JSON: ${describeError(thrown)}` };
    }
  }
}

/** Reads arguments that came whole, as a value or as JSON text. Throws where they pass a limit. */
export function parseInput(whole: unknown): ParsedInput {
  const text = new ArgumentText();
  text.append(typeof whole === 'string' ? whole : stringify(whole));
  return text.parse();
}

function stringify(value: unknown): string {
  try {
    return JSON.stringify(value) ?? '';
  } catch (thrown) {
    throw thrown instanceof RangeError ? new Error(TOO_DEEP) : thrown;
  }
}
