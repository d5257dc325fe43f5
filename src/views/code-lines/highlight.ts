import { refractor } from 'refractor';
import docker from 'refractor/docker';
import graphql from 'refractor/graphql';
import hcl from 'refractor/hcl';
import jsx from 'refractor/jsx';
import powershell from 'refractor/powershell';
import toml from 'refractor/toml';
import tsx from 'refractor/tsx';
import type { Line } from './lines';

for (const grammar of [docker, graphql, hcl, jsx, powershell, toml, tsx]) refractor.register(grammar);

export interface Colored {
  start: number;
  end: number;
  color: Exclude<TokenColor, ''>;
}

interface Highlighted {
  language: string;
  spans: Colored[];
  /** The line starts inside a token, such as a block comment, so highlighting cannot resume from it. */
  continues?: boolean;
}

type Nodes = ReturnType<typeof refractor.highlight>['children'];

const TOKENS = {
  gray: 'comment prolog doctype cdata shebang coord',
  magenta: 'keyword atrule important rule directive',
  cyan: 'string char attr-value regex url',
  yellow: 'number boolean constant null symbol variable',
  blue: 'function class-name builtin property key attr-name selector title',
  green: 'tag inserted',
  red: 'deleted',
  '': 'interpolation script',
};
type TokenColor = keyof typeof TOKENS;
const COLORS = new Map(
  Object.entries(TOKENS).flatMap(([color, tokens]) =>
    tokens.split(' ').map((token) => [token, color as TokenColor]),
  ),
);

// One pass colours a batch of lines. It reads some before them and after them, for the tokens that cross lines.
const BATCH = 50;
const LINES_BEFORE = 100;
const LINES_AFTER = 50;
// Some grammars take quadratic time, so what is longer than this stays plain.
const MAX_LINE = 500;
const MAX_PASS = 20_000;
// Markdown's grammar takes seconds over a page of brackets that never close.
const MAX_OPENERS = 40;

const KNOWN = new Set(refractor.listLanguages());
const done = new WeakMap<Line, Highlighted>();

function highlightText(text: string, language: string): Highlighted[] {
  let line: Highlighted = { language, spans: [] };
  let column = 0;
  const lines = [line];

  function walk(nodes: Nodes, color?: TokenColor): void {
    for (const node of nodes) {
      if (node.type === 'element') {
        const token = (node.properties.className as string[]).find((name) => COLORS.has(name));
        walk(node.children, token ? COLORS.get(token) : (color ?? ''));
      } else if (node.type === 'text') {
        node.value.split('\n').forEach(({ length }, index) => {
          if (index > 0) {
            line = { language, spans: [], continues: color !== undefined };
            lines.push(line);
            column = 0;
          }
          if (color && length > 0) line.spans.push({ start: column, end: column + length, color });
          column += length;
        });
      }
    }
  }

  walk(refractor.highlight(text, language).children);
  return lines;
}

function isCostly(text: string): boolean {
  return text.length > MAX_LINE || (text.match(/[[({<]/g)?.length ?? 0) > MAX_OPENERS;
}

function startOfPass({ source, index }: Line, language: string): number {
  for (let at = index - 1; at >= Math.max(0, index - LINES_BEFORE); at--) {
    const earlier = done.get(source[at] as Line);
    if (at === 0 || (earlier?.language === language && !earlier.continues)) return at;
  }
  return index;
}

/** A line's colours. Only lines near one that is asked for are ever read. */
export function colorsOf(line: Line, language: string): Colored[] {
  if (!KNOWN.has(language)) return [];
  if (done.get(line)?.language !== language) {
    const start = startOfPass(line, language);
    const lines = line.source.slice(start, line.index + BATCH + LINES_AFTER);
    const text = lines.map((each) => (isCostly(each.text) ? '' : each.text)).join('\n');
    const found = highlightText(text.slice(0, MAX_PASS), language);
    lines.slice(0, line.index + BATCH - start).forEach((each, at) => {
      const highlighted = found[at] ?? (each === line ? { language, spans: [] } : undefined);
      if (highlighted) done.set(each, highlighted);
    });
  }
  return done.get(line)?.spans ?? [];
}
