import type { ToolCallStatus } from './status';

export interface ToolCallSource {
  title: string;
  sourceUrl: string;
  sourceType?: string;
}

export interface ToolProgress {
  value?: number;
  total?: number;
  message?: string;
}

export interface InputError {
  /** Keys and indexes joined by dots, such as `items.0.price`. Empty for the arguments as a whole. */
  path: string;
  message: string;
}

/** One tool call, as a card shows it. */
export interface ToolCallDisplay {
  /** Unique in its conversation, even where a server repeats its own ids. */
  id: string;
  name: string;
  /** This and the next two are its tool's, kept with the call for the time when that tool is gone. */
  displayName?: string;
  tone?: 'default' | 'destructive';
  sensitive?: readonly string[];
  status: ToolCallStatus;
  /** What the card shows and `execute` gets. Partial and unvalidated until `input` is set. */
  arguments: Record<string, unknown>;
  /** The JSON before validation. Set once it has arrived whole and been checked. */
  input?: unknown;
  runsOn?: 'browser' | 'server';
  canRetry?: boolean;
  result?: unknown;
  error?: string;
  /** When it last began to run, in epoch milliseconds. A call that has it may have taken effect. */
  startedAt?: number;
  /** Running time only; waiting for approval does not count. */
  durationMs?: number;
  sources?: ToolCallSource[];
  progress?: ToolProgress;
  /** Why a server asks for approval, where it says so. */
  approvalReason?: string;
  denialReason?: string;
  /** What is wrong with the model's arguments or, during an approval, with the last edit. */
  inputErrors?: InputError[];
}

export interface ApproveOptions {
  /** Replaces the call's input. If it fails the schema, the call keeps waiting, with `inputErrors`. */
  input?: unknown;
  /** Allows this tool for the rest of the conversation, if its `approvalOptions` offer that. */
  remember?: boolean;
  /** Reported in `tool_approved`. Pass `'bulk'` where one press decides several calls. */
  via?: 'single' | 'bulk';
}

export interface RejectOptions {
  /** Reaches the model and stays on the card. */
  reason?: string;
  /** Reported in `tool_denied`. Pass `'bulk'` where one press decides several calls. */
  via?: 'single' | 'bulk';
}

/** What a person can do to one call. An action that does not apply does nothing. */
export interface ToolCallActions {
  approve: (options?: ApproveOptions) => void;
  reject: (options?: RejectOptions) => void;
  cancel: () => void;
  retry: () => void;
}
