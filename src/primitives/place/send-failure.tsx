'use client';

import { useSyncExternalStore, type ReactElement } from 'react';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { NoteView } from '../note-view/note-view';
import type { Place } from './place';

export function useIsSending({ memory, stage }: Place): boolean {
  const read = (): boolean => memory.isSending(stage);
  return useSyncExternalStore(memory.subscribe, read, read);
}

/** Says that the handler of the last press threw. It may have thrown after it had an effect. */
export function SendFailure({ place }: { place: Place }): ReactElement | null {
  const labels = useLabelsOf(CARD_LABELS);
  const read = (): string | undefined => place.memory.failureOf(place.stage);
  const failure = useSyncExternalStore(place.memory.subscribe, read, read);
  if (failure === undefined) return null;
  return (
    <NoteView role="alert" tone="warning" className="tc-send-failure">
      {`${labels.sendFailed} ${failure}`}
    </NoteView>
  );
}
