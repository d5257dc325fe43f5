import { Parser } from 'acorn';
import jsx from 'acorn-jsx';

const MAX_DEPTH = 1000;
const RECURSIVE_METHOD = /^(parse|jsx_parse|regexp_)/;

type Method = (this: { depth?: number }, ...values: unknown[]) => unknown;

let parser: typeof Parser | undefined;

/** A parser of JavaScript with JSX. */
export function scriptParser(): typeof Parser {
  return (parser ??= Parser.extend(jsx(), limitDepth));
}

/**
 * An Acorn plugin that refuses deep nesting. Catching the stack overflow is not enough, because Node aborts
 * if it has to compile a regular expression while the stack is full.
 */
function limitDepth(Base: typeof Parser): typeof Parser {
  class Limited extends Base {}
  const methods = Limited.prototype as unknown as Record<string, Method>;
  for (
    let owner: object | null = Base.prototype;
    owner;
    owner = Object.getPrototypeOf(owner) as object | null
  ) {
    for (const name of Object.getOwnPropertyNames(owner).filter((key) => RECURSIVE_METHOD.test(key))) {
      if (Object.hasOwn(methods, name)) continue;
      const method = methods[name]!;
      methods[name] = function (...values) {
        this.depth = (this.depth ?? 0) + 1;
        if (this.depth > MAX_DEPTH) throw new RangeError('The script is nested too deeply.');
        const result = method.apply(this, values);
        this.depth--;
        return result;
      };
    }
  }
  return Limited;
}
