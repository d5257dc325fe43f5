import type { Json, JsonObject } from '../values/json';
import type { InputError, ToolCallSource, ToolProgress } from './display';
import type { FixedResult } from './fixed-result';
import type { CallArguments, CallLook } from './state';

/** All that can happen to a call. An action that does not apply to the call's phase changes nothing. */
export type CallAction =
  // These only add what is known about the call.
  | { type: 'set_arguments'; args: CallArguments }
  | { type: 'add_look'; look: CallLook }
  | { type: 'add_sources'; sources: ToolCallSource[] }
  | { type: 'add_echo'; data: JsonObject }
  | { type: 'report_progress'; progress: ToolProgress }
  | { type: 'report_preliminary'; result: FixedResult }
  // These come from the response.
  | { type: 'server_runs' }
  | { type: 'server_asks'; reason?: string }
  | { type: 'server_defers' }
  | { type: 'server_denies'; reason?: string }
  | { type: 'release' }
  // These come from the approval gate.
  | { type: 'ask' }
  | { type: 'verify' }
  | { type: 'refuse_edit'; errors: InputError[] }
  | { type: 'allow' }
  | { type: 'deny'; reason?: string }
  | { type: 'retry' }
  // These begin and end an attempt.
  | { type: 'start' }
  | { type: 'complete'; result: FixedResult; modelOutput: Json }
  /** `neverRan` corrects a call that was taken to be running on a server which did not run it. */
  | { type: 'fail'; error: string; neverRan?: boolean }
  /** `neverRan` corrects a server's call whose request was given up before it left. */
  | { type: 'stop'; neverRan?: boolean };
