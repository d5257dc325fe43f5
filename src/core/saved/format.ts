import type { CallFacts } from '../call/call';
import type { Json, JsonObject } from '../values/json';
import type { ToolCallDisplay } from '../call/display';

// Saved conversations outlive releases: a change to these shapes needs a new version and a migration.
export const VERSION = 1;

/** A conversation as plain JSON. Treat all but `version` as opaque. */
export interface SavedConversation {
  version: number;
  threadId: string | null;
  messages: SavedMessage[];
}

export type SavedMessage =
  | { role: 'user' | 'error'; id: string; content: string }
  | { role: 'assistant'; id: string; steps: SavedStep[] };

export interface SavedStep {
  id: string;
  text: string;
  calls: SavedCall[];
  textAfter: string;
  echo?: JsonObject;
}

/** `arguments` and `result` are tagged JSON. `modelOutput` is left out where it equals `result`. */
export interface SavedCall
  extends Omit<ToolCallDisplay, 'arguments' | 'result' | 'canRetry' | 'progress'>, CallFacts {
  arguments: Json;
  result?: Json;
}
