import type { PluralLabel } from '../format';
import { CARD_LABELS } from './card';

/** The words of a group, and of announcements. */
export const GROUP_LABELS = {
  ...CARD_LABELS,
  /** A group's name for screen readers. */
  toolCallCount: { one: '{count} tool call', other: '{count} tool calls' } as PluralLabel,
  /** A tool that was called more than once, in a group's header. Takes `{name}` and `{count}`. */
  toolRepeats: '{name} ×{count}',
  /** What stands between the tools in a group's header. */
  toolSeparator: ', ',
  /** How many of the calls that a header folds away a person allowed, or edited first. */
  markCounts: {
    allowed: { other: '{count} allowed' },
    edited: { other: '{count} edited' },
  } as Record<'allowed' | 'edited', PluralLabel>,
  /** A group's buttons where they cover every waiting call. They take `{count}`. */
  allowAll: 'Allow all ({count})',
  denyAll: 'Deny all ({count})',
  /** The same where they cover fewer. They take `{count}` and `{total}`. */
  allowSome: 'Allow {count} of {total}',
  denySome: 'Deny {count} of {total}',
  /** How many calls Allow all leaves. */
  allowSingly: {
    one: '{count} needs its own approval',
    other: '{count} need their own approval',
  } as PluralLabel,
  /** What a screen reader hears of one call. Takes `{name}` and `{status}`. */
  announcement: '{name}: {status}.',
};

export type GroupLabels = typeof GROUP_LABELS;
