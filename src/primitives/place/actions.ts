import type { ToolRunActions } from '../../core/call/display';
import { approvalWithDraft, denialWithDraft } from '../../core/call/draft';
import type { Place } from './place';

/** A handler for each action that is on offer. One that has nothing to pass on is called with no argument. */
export type Offers = Partial<ToolRunActions>;

function given<Options extends object>(options: Options): [Options?] {
  return Object.keys(options).length > 0 ? [options] : [];
}

/** The offers as a person's presses: each takes the call's draft along, and a failure shows on the card. */
export function actionsAt({ store, stage, drafts, draftKey }: Place, offers: Offers): Offers {
  const { approve, reject, answer, cancel, retry } = offers;
  const send = (handler: () => unknown): unknown => store.send(stage, handler);
  return {
    approve:
      approve &&
      ((options) =>
        send(() => {
          const approval = approvalWithDraft(drafts, draftKey, options);
          return approval && approve(...given(approval));
        })),
    reject:
      reject &&
      ((options) => send(() => reject(...given(denialWithDraft(drafts.getDraft(draftKey), options))))),
    answer: answer && ((...value) => send(() => answer(...value))),
    cancel: cancel && (() => send(cancel)),
    retry: retry && (() => send(retry)),
  };
}
