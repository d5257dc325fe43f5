import type { PluralLabel } from './format';

/** The words of `ValueView` and of copy buttons. */
export interface ValueLabels {
  copy: string;
  /** The copy button's name where the copy leaves out `sensitive` values. */
  copyMasked: string;
  /** The name of the button that copies one revealed value. */
  copyRevealed: string;
  copied: string;
  copyFailed: string;
  /** Names the parts of a value that has no label. */
  value: string;
  rawJson: string;
  /** The name of the toggle beside a masked value. `{name}` stands for its key. */
  reveal: string;
  /** `{rest}` stands for one of the counts below. */
  showMore: string;
  rowCount: PluralLabel;
  itemCount: PluralLabel;
  fieldCount: PluralLabel;
  characterCount: PluralLabel;
  byteCount: PluralLabel;
}

export const defaultValueLabels: ValueLabels = {
  copy: 'Copy',
  copyMasked: 'Copy, with sensitive values masked',
  copyRevealed: 'Copy {name}',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  value: 'Value',
  rawJson: 'Raw JSON',
  reveal: 'Reveal {name}',
  showMore: 'Show more ({rest} left)',
  rowCount: { one: '{count} row', other: '{count} rows' },
  itemCount: { one: '{count} item', other: '{count} items' },
  fieldCount: { one: '{count} field', other: '{count} fields' },
  characterCount: { one: '{count} character', other: '{count} characters' },
  byteCount: { one: '{count} byte', other: '{count} bytes' },
};
