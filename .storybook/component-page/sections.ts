import type { Field } from './public-types';
import type { Styles } from './styles';

/** A row of the Keyboard table: the keys, and what they do. */
export type KeyRow = [keys: string, action: string];

/** `StatusHeader` lives in `status-header`. */
export const folderOf = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function describeTokens({ tokens }: Styles): string {
  const rows = tokens.map(({ name, description }) => [code(name), description]);
  return `Set these [tokens](?path=/docs/theming-tokens--docs) on the part or on any ancestor.\n\n${table(['Token', 'What it sets'], rows)}`;
}

export function describeClasses({ classes, attributes }: Styles): string {
  const rows = Object.entries(attributes).flatMap(([carrier, carried]) =>
    Object.entries(carried).map(([name, values]) => [
      code(`${carrier.startsWith('tc-') ? '.' : ''}${carrier}[${name}]`),
      values.map((value) => (value ? code(value) : 'Present or absent')).join(' '),
    ]),
  );
  const list = classes.map((name) => code(`.${name}`)).join(' ');
  return rows.length > 0 ? `${list}\n\n${table(['Attribute', 'Values'], rows)}` : list;
}

export function describeFields(fields: Field[]): string {
  // A line break would end the row, and a bar the cell.
  const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const rows = fields.map(({ name, type, description }) => [code(name), code(cell(type)), cell(description)]);
  return table(['Field', 'Type', 'Description'], rows);
}

export function describeKeys(keys: KeyRow[]): string {
  return keys.length > 0 ? table(['Key', 'What it does'], keys) : 'It has no control, and takes no focus.';
}
