import type { Plan } from './plan';

/** What `onThreadChange` gets. */
export interface AgUiThreadChange {
  /** The server's thread that the conversation goes on in. */
  threadId: string;
  /** The conversation's own id, which never changes: the `threadId` of `useAgentChat`. */
  conversationId: string;
}

interface Options {
  body?: Record<string, unknown>;
  onThreadChange?: (change: AgUiThreadChange) => unknown;
}

/** Makes a function that tells the app when a request goes to another thread than the one it knows of. */
export function createThreadReporter(options: Options): (plan: Plan) => Promise<void> {
  const reported = new Map<string, string>();
  return async ({ request: { threadId: conversationId }, thread }) => {
    const ownId = options.body?.threadId;
    const firstId = typeof ownId === 'string' ? ownId : conversationId;
    const threadId = thread.id ?? firstId;
    if (threadId === (reported.get(conversationId) ?? firstId)) return;
    if (!options.onThreadChange && ownId !== undefined) {
      console.warn(
        'toolcards: the conversation has left the `threadId` in `body`. Give agUiTransport an `onThreadChange` to learn the new one.',
      );
    }
    await options.onThreadChange?.({ threadId, conversationId });
    reported.set(conversationId, threadId);
  };
}
