import { CodedError } from '../coded-error';
import { MAX_ARGUMENT_DEPTH } from '../limits';
import { ownMessage } from '../own-messages';

interface OpenContainer {
  isObject: boolean;
  /** Values, or `[key, value]` pairs in an object. */
  items: unknown[];
  /** The key whose value is being read. */
  key?: string;
}

const STRING_BREAK = /["\\]/g;
const SEPARATORS = ' \t\r\n,:{}[]"';

/**
 * Reads JSON that is still arriving, each character once. It only feeds the preview, so it skips what is
 * malformed; the arguments that run come from `JSON.parse`.
 */
export class PartialJson {
  readonly #root: OpenContainer = { isObject: false, items: [] };
  readonly #open: OpenContainer[] = [];
  #string: string | undefined;
  #escape = '';
  #literal = '';

  /** Throws once the nesting passes the limit. */
  push(text: string): void {
    for (let at = 0; at < text.length; at++) {
      if (this.#string === undefined) this.#readStructure(text.charAt(at));
      else if (this.#escape) this.#readEscape(text.charAt(at));
      else at = this.#readString(text, at);
    }
  }

  /** The value so far, frozen. A string shows as it grows; a number only when whole, since 1 is not 12. */
  snapshot(): unknown {
    let inner: unknown = this.#string;
    for (let level = this.#open.length - 1; level >= 0; level--) {
      const container = this.#open[level] as OpenContainer;
      const copy = { ...container, items: [...container.items] };
      if (inner !== undefined) add(copy, inner);
      inner = close(copy);
    }
    return this.#root.items.length > 0 ? this.#root.items[0] : inner;
  }

  #readString(text: string, from: number): number {
    STRING_BREAK.lastIndex = from;
    const at = STRING_BREAK.exec(text)?.index ?? text.length;
    this.#string += text.slice(from, at);
    if (text[at] === '\\') this.#escape = '\\';
    if (text[at] === '"') {
      this.#add(this.#string);
      this.#string = undefined;
    }
    return at;
  }

  #readEscape(character: string): void {
    this.#escape += character;
    if (this.#escape.length < (this.#escape[1] === 'u' ? 6 : 2)) return;
    this.#string += String(parseToken(`"${this.#escape}"`) ?? this.#escape);
    this.#escape = '';
  }

  #readStructure(character: string): void {
    if (!SEPARATORS.includes(character)) {
      this.#literal += character;
      return;
    }
    if (this.#literal) this.#add(parseToken(this.#literal));
    this.#literal = '';
    if (character === '"') this.#string = '';
    if (character === '{' || character === '[') {
      const depth = this.#open.push({ isObject: character === '{', items: [] });
      if (depth > MAX_ARGUMENT_DEPTH) throw new CodedError(ownMessage('argumentsTooDeep'));
    }
    if (character === '}' || character === ']') {
      const container = this.#open.pop();
      if (container) this.#add(close(container));
    }
  }

  #add(value: unknown): void {
    if (value !== undefined) add(this.#open.at(-1) ?? this.#root, value);
  }
}

function add(container: OpenContainer, value: unknown): void {
  if (!container.isObject) {
    container.items.push(value);
  } else if (container.key !== undefined) {
    container.items.push([container.key, value]);
    container.key = undefined;
  } else if (typeof value === 'string') {
    container.key = value;
  }
}

function close({ isObject, items }: OpenContainer): unknown {
  return Object.freeze(isObject ? Object.fromEntries(items as [string, unknown][]) : items);
}

function parseToken(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
