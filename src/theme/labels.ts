'use client';

import { createContext, useContext, type Context } from 'react';
import type { ToolCallStatus } from '../core/status';
import type { ChatLabels } from './chat-labels';
import type { PluralLabel } from './format';
import { defaultValueLabels, type ValueLabels } from './value-labels';

/** Every word on a card. A status's word is under the status's own name. The chat's are unset until a theme gives them. */
export interface ToolCardLabels extends Record<ToolCallStatus, string>, ValueLabels, Partial<ChatLabels> {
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
  /** Stands for a key that an edit leaves out. */
  notSet: string;
  /** Names the choice of what an empty box stands for. Takes `{name}`. */
  whenEmpty: string;
  /** Takes `{value}`. */
  defaultValue: string;
  invalidNumber: string;
  invalidJson: string;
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
    notSet: 'Not set',
    whenEmpty: '{name}, when empty',
    defaultValue: 'Default: {value}',
    invalidNumber: 'Not a number, or too many digits.',
    invalidJson: 'Not valid JSON.',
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
  defaultValueLabels,
);

export const LabelsContext: Context<ToolCardLabels> = /* @__PURE__ */ createContext(defaultLabels);

/** The words in force here: English, unless a theme above gives others. */
export function useLabels(): ToolCardLabels {
  return useContext(LabelsContext);
}
