import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';

export const DECLARATION_FILE = 'css-names.json';

export interface Declaration {
  classes?: string[];
  /** The values of each attribute, by the class that carries it, or by the tag of an element with no class. */
  attributes?: Record<string, Record<string, string[]>>;
  tokens?: string[];
}

/** The files under src/, as paths from the project's root. */
export const sourceFiles = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' }).map((file) =>
  join('src', file),
);

export const read = (file: string) => readFileSync(join(root, file), 'utf8');

export const attributeName = (carrier: string, attribute: string, value: string) =>
  `${carrier.startsWith('tc-') ? '.' : ''}${carrier}[${attribute}='${value}']`;

/** Each name as CSS writes it: `.tc-card`, `.tc-card[data-state='open']`, `--tc-accent`. */
function namesOf({ classes = [], attributes = {}, tokens = [] }: Declaration) {
  const selectors = Object.entries(attributes).flatMap(([carrier, carried]) =>
    Object.entries(carried).flatMap(([name, values]) =>
      values.map((value) => attributeName(carrier, name, value)),
    ),
  );
  return [...classes.map((name) => `.${name}`), ...selectors, ...tokens];
}

export const declared = sourceFiles
  .filter((file) => basename(file) === DECLARATION_FILE)
  .flatMap((file) => namesOf(JSON.parse(read(file))).map((name) => ({ name, file })));
