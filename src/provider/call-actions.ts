import type { CallHandlers, CardHost } from '../cards/card-host';
import type { Agent } from '../core/agent';
import type { ToolRunActions } from '../core/call/display';

type ActionName = keyof ToolRunActions;

/** Each action on a call, with its name as a card's prop and as the agent's method. */
const CALL_ACTIONS = {
  approve: { handler: 'onApprove', method: 'approveToolCall' },
  reject: { handler: 'onReject', method: 'rejectToolCall' },
  answer: { handler: 'onAnswer', method: 'answerToolCall' },
  cancel: { handler: 'onCancel', method: 'cancelToolCall' },
  retry: { handler: 'onRetry', method: 'retryToolCall' },
} as const satisfies Record<ActionName, { handler: keyof CallHandlers; method: keyof Agent }>;

type Names<Name extends ActionName = ActionName> = (typeof CALL_ACTIONS)[Name];
type Handler = (id: string, ...values: unknown[]) => unknown;

/** A card's handlers, each taken from the method of the same action. */
export function toHandlers(getMethod: (name: Names['method']) => Agent[Names['method']]): CallHandlers {
  const entries = Object.values(CALL_ACTIONS).map(({ handler, method }) => [handler, getMethod(method)]);
  // The type follows the table, so a handler that the table lacks fails to compile here.
  return Object.fromEntries(entries) as {
    [Name in ActionName as Names<Name>['handler']]: Agent[Names<Name>['method']];
  };
}

/** The actions of one call. They look up their handlers when they are called, so they never go stale. */
export function bindActions(id: string, { getHandlers, decidedInBulk }: CardHost): ToolRunActions {
  const find = (name: ActionName): Handler | undefined =>
    getHandlers(id)?.[CALL_ACTIONS[name].handler] as Handler | undefined;
  // Allow all calls an app's handler with the id alone, unless the card has options to add.
  const decide = (name: ActionName, options: unknown): unknown =>
    options === undefined && decidedInBulk?.has(id) ? find(name)?.(id) : find(name)?.(id, options);
  return {
    approve: (options) => decide('approve', options),
    reject: (options) => decide('reject', options),
    answer: (value) => find('answer')?.(id, value),
    cancel: () => find('cancel')?.(id),
    retry: () => find('retry')?.(id),
  };
}
