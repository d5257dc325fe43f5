'use client';

import { createContext, useContext, type Context } from 'react';
import type { ToolCallStatus } from '../core/status';
import type { PluralLabel } from './format';
import type { ToolCardLabels } from './labels';

/** The words of a single card. A status's word is under the status's own name. */
export interface CardLabels extends Record<ToolCallStatus, string> {
  /** The BCP 47 tag for counts, plurals and durations. Never the browser's, which a server cannot know. */
  locale: string;
  allow: string;
  deny: string;
  remember: string;
  /** The name and placeholder of the field for a reason. */
  reasonPrompt: string;
  edit: string;
  discard: string;
  editorFailed: string;
  cancel: string;
  retry: string;
  arguments: string;
  noArguments: string;
  /** Fills an open card before its first argument has arrived. */
  awaitingArguments: string;
  result: string;
  sources: string;
  sourceCount: PluralLabel;
  /** The progress bar's accessible name. */
  progress: string;
  /** Stands beside the bar of a call that reports no progress. */
  working: string;
  /** Takes `{value}` and `{total}`. */
  progressCount: string;
  /** Stands in for an error that has no message. */
  unknownError: string;
  /** Leads the list of invalid fields. */
  invalidArguments: string;
  /** Takes `{reason}`. */
  denialReason: string;
  /** Stands beside Retry on a stopped call. */
  notFinished: string;
  mayHaveTakenEffect: string;
  earlierAttemptMayHaveTakenEffect: string;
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

export const defaultCardLabels: CardLabels = {
  locale: 'en-US',
  pending: 'Pending',
  approval_requested: 'Needs approval',
  executing: 'Running',
  completed: 'Done',
  error: 'Failed',
  denied: 'Denied',
  stopped: 'Stopped',
  allow: 'Allow',
  deny: 'Deny',
  remember: 'Don’t ask again in this chat',
  reasonPrompt: 'Reason, if you deny',
  edit: 'Edit',
  discard: 'Discard edit',
  editorFailed: 'Could not load the editor.',
  cancel: 'Cancel',
  retry: 'Retry',
  arguments: 'Arguments',
  noArguments: 'No arguments',
  awaitingArguments: 'Waiting for arguments…',
  result: 'Result',
  sources: 'Sources',
  sourceCount: { one: '{count} source', other: '{count} sources' },
  progress: 'Progress',
  working: 'Working…',
  progressCount: '{value} of {total}',
  unknownError: 'It failed without giving a reason.',
  invalidArguments: 'The arguments are not valid.',
  denialReason: 'Reason: {reason}',
  notFinished: 'It did not finish.',
  mayHaveTakenEffect: 'It had already started, and may have taken effect.',
  earlierAttemptMayHaveTakenEffect: 'An earlier attempt started, and may have taken effect.',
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

/** Unset outside a theme, so that each reader ships only the defaults that it needs. */
export const LabelsContext: Context<ToolCardLabels | undefined> = /* @__PURE__ */ createContext<
  ToolCardLabels | undefined
>(undefined);

/** `useLabels` for the parts of a single card, which then ships without the other words. */
export function useCardLabels(): CardLabels {
  return useContext(LabelsContext) ?? defaultCardLabels;
}
