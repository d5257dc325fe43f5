'use client';

import { useContext } from 'react';
import type { ToolCallStatus } from '../core/status';
import { defaultCardLabels, LabelsContext, type CardLabels } from './card-labels';
import type { ChatLabels } from './chat-labels';
import type { PluralLabel } from './format';

/** Every word: a card's, and those of the editor, groups, announcements and previews. The chat's are unset until a theme gives them. */
export interface ToolCardLabels extends CardLabels, Partial<ChatLabels> {
  /** Stands for a key that an edit leaves out. */
  notSet: string;
  /** Names the choice of what an empty box stands for. Takes `{name}`. */
  whenEmpty: string;
  /** Takes `{value}`. */
  defaultValue: string;
  invalidNumber: string;
  invalidJson: string;
  /** A group's title. */
  toolCallCount: PluralLabel;
  /** A group's buttons where they cover every waiting call. They take `{count}`. */
  allowAll: string;
  denyAll: string;
  /** The same where they cover fewer. They take `{count}` and `{total}`. */
  allowSome: string;
  denySome: string;
  /** How many calls Allow all leaves. */
  allowSingly: PluralLabel;
  /** How many calls have a status, in a group's row and in announcements. */
  statusCounts: Record<ToolCallStatus, PluralLabel>;
  /** What a screen reader hears of one call. Takes `{name}` and `{status}`. */
  announcement: string;
  /** Marks a status that the tool's `render` draws, in `ToolStates`. */
  customRender: string;
  /** Marks a status that falls back to the default card, in `ToolStates`. */
  fallbackRender: string;
}

// Built in a pure call, since a bundler must keep a bare spread.
export const defaultLabels: ToolCardLabels = /* @__PURE__ */ Object.assign(
  {
    notSet: 'Not set',
    whenEmpty: '{name}, when empty',
    defaultValue: 'Default: {value}',
    invalidNumber: 'Not a number, or too many digits.',
    invalidJson: 'Not valid JSON.',
    toolCallCount: { one: '{count} tool call', other: '{count} tool calls' },
    allowAll: 'Allow all ({count})',
    denyAll: 'Deny all ({count})',
    allowSome: 'Allow {count} of {total}',
    denySome: 'Deny {count} of {total}',
    allowSingly: { one: '{count} needs its own approval', other: '{count} need their own approval' },
    statusCounts: {
      pending: { other: '{count} pending' },
      approval_requested: { one: '{count} needs approval', other: '{count} need approval' },
      executing: { other: '{count} running' },
      completed: { other: '{count} done' },
      error: { other: '{count} failed' },
      denied: { other: '{count} denied' },
      stopped: { other: '{count} stopped' },
    },
    announcement: '{name}: {status}.',
    customRender: 'Custom',
    fallbackRender: 'Fallback',
  },
  defaultCardLabels,
);

/** The words in force here: English, unless a theme above gives others. */
export function useLabels(): ToolCardLabels {
  return useContext(LabelsContext) ?? defaultLabels;
}
