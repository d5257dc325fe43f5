'use client';

import { useContext, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import type { DraftStore } from '../core/call/draft';
import { waitsForPerson } from '../core/call/predicates';
import { CardStore } from '../primitives/place/card-store';
import { PlaceContext, stageOf, type Place } from '../primitives/place/place';
import { Reporter } from '../primitives/place/use-report';
import { CardHostContext } from './card-host';

interface CallPlaceProps extends Partial<Pick<Place, 'store' | 'row' | 'isWatched'>> {
  call: ToolCallDisplay;
  children: ReactNode;
}

/** Gives a call its place. It shares the store of the place around it, unless it is given another. */
export function CallPlace({ call, store: given, row, isWatched, children }: CallPlaceProps): ReactElement {
  const { runtime, drafts: hostDrafts } = useContext(CardHostContext);
  const outer = useContext(PlaceContext);
  const [own] = useState(() => new CardStore());
  const { id: callId } = call;
  const isNested = !given && outer !== undefined && outer.callId !== callId;
  const store = given ?? outer?.store ?? own;
  const stage = stageOf(call);
  const isHosted = Boolean(waitsForPerson(call) && runtime?.setDraft && runtime.getToolCall(callId));
  const memory = hostDrafts ?? store;
  const drafts = isHosted ? (runtime as DraftStore) : memory;
  const asRow = row ?? (given || isNested ? undefined : outer?.row);
  const place = useMemo(
    (): Place => ({
      callId,
      stage,
      store,
      memory,
      drafts,
      draftKey: isHosted ? callId : stage,
      row: asRow,
      isWatched,
    }),
    [callId, stage, store, memory, drafts, isHosted, asRow, isWatched],
  );
  useEffect(() => memory.enter(callId, stage), [memory, callId, stage]);

  return (
    <>
      <PlaceContext.Provider value={place}>{children}</PlaceContext.Provider>
      {/* A card that shows another waiting call asks for more than one decision. */}
      {isNested && call.status === 'approval_requested' && <Reporter needsOwnPress />}
    </>
  );
}
