import { Fragment, isValidElement, type ReactElement } from 'react';
import { findImport, printImports, type Imported, type Modules } from './names';
import { withStylesheet } from './with-stylesheet';

const LINE = 76;
const MAX_ITEMS = 500;
const MAX_TEXT = 20_000;
const MAX_DEPTH = 30;
/** Characters that could not be seen in code, or that would reorder it. */
const UNSEEN = /(?! )[\p{C}\p{Z}]/gu;
const PLAIN_TEXT = /^(?!\s)(?:(?![{}<>&"])[^\p{C}\p{Z}]| )+(?<!\s)$/u;

/** Thrown for a value that has no name to import and no literal, such as a story's own component. */
class Unprintable extends Error {}

const indent = (code: string): string => code.replace(/^(?=.)/gm, '  ');
const fits = (code: string): boolean => code.length <= LINE && !code.includes('\n');

function quote(text: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|'/g, (found) => ({ '\\"': '"', "'": "\\'" })[found] ?? found)
    .replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return `'${escaped}'`;
}

function list(open: string, items: string[], close: string): string {
  const space = open === '{' && items.length > 0 ? ' ' : '';
  const line = open + space + items.join(', ') + space + close;
  return fits(line) ? line : `${open}\n${indent(items.join(',\n'))},\n${close}`;
}

/** A module whose `Example` draws `element`, or nothing where a part of it cannot be written as code. */
export function printExample(element: unknown, modules: Modules = {}): string | undefined {
  const imports: Imported[] = [];

  function nameOf(value: unknown): string | undefined {
    const found = findImport(value, modules);
    if (found) imports.push(found);
    return found?.name;
  }

  function printValue(value: unknown, depth = 0): string {
    const name = nameOf(value);
    if (name) return name;
    if (typeof value === 'string' && value.length > MAX_TEXT) throw new Unprintable();
    if (typeof value === 'string') return quote(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (Object.is(value, -0)) return '-0';
    if (Object(value) !== value) return String(value);
    if (isValidElement(value)) return printElement(value);
    if (depth > MAX_DEPTH) throw new Unprintable();
    if (Array.isArray(value) && value.length <= MAX_ITEMS) {
      const items = value.map((item) => printValue(item, depth + 1));
      return list('[', items, ']');
    }
    if (Object.getPrototypeOf(value) !== Object.prototype) throw new Unprintable();
    const fields = Object.entries(value as object)
      .filter(([, field]) => field !== undefined)
      .map(
        ([key, field]) => `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${printValue(field, depth + 1)}`,
      );
    return list('{', fields, '}');
  }

  function printProp([name, value]: [string, unknown]): string {
    if (value === true) return name;
    if (typeof value === 'string' && fits(value) && PLAIN_TEXT.test(value)) return `${name}="${value}"`;
    if (typeof value === 'function' && /^on[A-Z]/.test(name)) return `${name}={console.log}`;
    return `${name}={${printValue(value)}}`;
  }

  function printChild(child: unknown, _index: number, siblings: unknown[]): string {
    if (isValidElement(child)) return printElement(child);
    const isPlain = typeof child === 'string' && PLAIN_TEXT.test(child);
    // JSX would join two lines of text with a space.
    const isOnlyText = siblings.filter((sibling) => typeof sibling === 'string').length === 1;
    return isPlain && isOnlyText ? child : `{${printValue(child)}}`;
  }

  function printElement({ type, props }: ReactElement): string {
    const tag = type === Fragment ? '' : typeof type === 'string' ? type : nameOf(type);
    if (tag === undefined) throw new Unprintable();
    const { children, ...rest } = props as Record<string, unknown>;
    // A `value` of `undefined` is one that a view shows.
    const attributes = Object.entries(rest)
      .filter(([name, value]) => value !== undefined || (name === 'value' && tag === 'ValueView'))
      .map(printProp);
    const inner = [children]
      .flat(Infinity)
      .filter((child) => child != null && typeof child !== 'boolean')
      .map(printChild);
    const line = [tag, ...attributes].join(' ');
    const start = fits(line) ? `<${line}` : `<${tag}\n${indent(attributes.join('\n'))}\n`;
    if (tag && inner.length === 0) return `${start}${fits(line) ? ' ' : ''}/>`;
    const whole = `${start}>${inner.join('')}</${tag}>`;
    return inner.length === 1 && fits(whole) ? whole : `${start}>\n${indent(inner.join('\n'))}\n</${tag}>`;
  }

  try {
    const jsx = printValue(element);
    const body = fits(jsx) ? `return ${jsx};` : `return (\n${indent(jsx)}\n);`;
    return withStylesheet(`${printImports(imports)}\n\nexport function Example() {\n${indent(body)}\n}`);
  } catch (error) {
    if (error instanceof Unprintable) return undefined;
    throw error;
  }
}
