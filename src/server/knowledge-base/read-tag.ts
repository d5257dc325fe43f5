import type { ScriptReader } from './embedded-script';

export interface Tag {
  name: string;
  kind: 'open' | 'close' | 'empty';
  /** An expression that is not a plain string keeps its braces. */
  attributes: Map<string, string>;
  end: number;
}

const START = /<(\/?)([A-Za-z][\w.-]*(?=[\s/>])|(?=>))/y;
const END = /\s*(\/?)>/y;
const ATTRIBUTE = /\s*(?:(?=\{)|([\w:@#.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=\{)|([^\s"'<>`]+)))?)/y;
const MAX_ATTRIBUTES = 100;
const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const NEVER_SHOWN = /^(head|Head|iframe|noscript|svg|template|title)$/;
const HIDING_STYLE = /(?<![\w-])(display|visibility)["']?\s*:\s*["']?(none|hidden)/i;

/** Reads the HTML or JSX tag at `start`. An HTML parser would end a JSX tag at the `>` of an arrow function. */
export function readTag(page: string, start: number, scripts: ScriptReader): Tag | undefined {
  let end = start;
  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = end;
    const match = pattern.exec(page);
    if (match) end = pattern.lastIndex;
    return match;
  }

  const [, slash, written] = take(START) ?? [];
  if (written === undefined) return undefined;
  const attributes = new Map<string, string>();
  for (let count = 0; count <= MAX_ATTRIBUTES; count++) {
    const ending = take(END);
    if (ending) {
      // A name in capitals is HTML, as in `<DIV>`, unless it closes itself, as in `<FAQ />`.
      const lower = written.toLowerCase();
      const name = /[a-z]/.test(written) || (ending[1] && !VOID.test(lower)) ? written : lower;
      return {
        name,
        attributes,
        end,
        kind: slash ? 'close' : ending[1] || VOID.test(name) ? 'empty' : 'open',
      };
    }
    const attribute = take(ATTRIBUTE);
    if (!attribute) break;
    let value = attribute[2] ?? attribute[3] ?? attribute[4];
    if (value === undefined && page[end] === '{') {
      const expression = scripts.expression(end);
      if (!expression) break;
      value = expression.text || page.slice(end, expression.end);
      end = expression.end;
    }
    attributes.set(attribute[1]?.toLowerCase() ?? '', value ?? '');
  }
  return undefined;
}

export function isComponent({ name }: Tag): boolean {
  return /^[A-Z]/.test(name);
}

export function hidesContent({ name, attributes }: Tag, isEverClosed: boolean): boolean {
  const hidden = attributes.get('hidden');
  return (
    (isEverClosed && NEVER_SHOWN.test(name)) ||
    (hidden !== undefined && hidden !== '{false}' && hidden !== 'until-found') ||
    HIDING_STYLE.test(attributes.get('style') ?? '')
  );
}

/** The words that a component is likely to draw from its props, such as a tab's label. */
export function captionOf(tag: Tag): string {
  if (!isComponent(tag)) return '';
  return ['title', 'label', 'summary', 'text', 'description']
    .map((name) => tag.attributes.get(name))
    .filter((value) => value && !value.startsWith('{'))
    .join(': ');
}
