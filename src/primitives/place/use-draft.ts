'use client';

import { useCallback, useSyncExternalStore } from 'react';
import type { ToolCallDraft } from '../../core/call/draft';
import type { Place } from './place';

/** What `select` takes from the draft of the place's call. The component renders again only when that changes. */
export function useDraft<Value>({ drafts, draftKey }: Place, select: (draft: ToolCallDraft) => Value): Value {
  const subscribe = useCallback(
    (listener: () => void) => drafts.subscribe(listener, draftKey),
    [drafts, draftKey],
  );
  const read = (): Value => select(drafts.getDraft(draftKey) ?? {});
  return useSyncExternalStore(subscribe, read, read);
}

export function setDraft({ drafts, draftKey }: Place, changes: ToolCallDraft): void {
  drafts.setDraft(draftKey, changes);
}
