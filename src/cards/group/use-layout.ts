'use client';

import { useCallback, useState } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { hasWork, mayHaveTakenEffect, needsPerson } from '../../core/call/predicates';
import { useHiddenCalls } from '../use-hidden-calls';
import type { Drawing } from './row-context';
import { findRuns, type Run } from './runs';
import { useToolFacts } from './use-tool-facts';

/** Where one call goes in its group. */
export interface Place {
  call: ToolCallDisplay;
  /** A call with no run is a full card. */
  run: Run | undefined;
  /** Its run is folded, and nothing keeps it in view. */
  isFolded: boolean;
  /** Its renderer draws nothing. */
  isBlank: boolean;
  hasRenderer: boolean;
}

interface Layout {
  /** Every call that its tool's `display` does not hide, in order. */
  places: Place[];
  setDrawing: (id: string, drawing: Drawing | undefined) => void;
  /** Leaves a call as it shows now, because the person is using it. */
  hold: (place: Place) => void;
  /** Lets the rows of a run fold away again. */
  release: (run: Run) => void;
}

function mustShow(call: ToolCallDisplay): boolean {
  const isAtWork = call.status === 'executing' && hasWork(call);
  return needsPerson(call) || isAtWork || call.status === 'error' || mayHaveTakenEffect(call);
}

function idsOf(places: readonly Place[]): string {
  return JSON.stringify(places.map(({ call }) => call.id));
}

/** Decides which calls are full cards, which are rows, and which of the rows show. */
export function useLayout(
  calls: readonly ToolCallDisplay[],
  isOpen: (run: Run) => boolean,
  appDraws: boolean,
): Layout {
  const facts = useToolFacts(calls);
  const hidden = useHiddenCalls(
    calls,
    facts.map(({ display }) => display),
  );
  const factsById = new Map(calls.map(({ id }, index) => [id, facts[index]]));
  const [drawings, setDrawings] = useState<ReadonlyMap<string, Drawing | undefined>>(new Map());
  const setDrawing = useCallback((id: string, drawing: Drawing | undefined) => {
    setDrawings((before) => (before.get(id) === drawing ? before : new Map(before).set(id, drawing)));
  }, []);
  // What has needed attention keeps its shape, so that it does not move or vanish under the person's hand.
  const [held, setHeld] = useState<ReadonlyMap<string, 'card' | 'row'>>(new Map());

  const isBlank = ({ id }: ToolCallDisplay): boolean => drawings.get(id) === 'nothing';
  function stands(call: ToolCallDisplay): boolean {
    const { display, hasRenderer } = factsById.get(call.id) ?? {};
    const drawing = drawings.get(call.id);
    // Until a view has reported, the provider's is taken to draw its renderer, and the app's to draw a card.
    const isCustom = drawing ? drawing === 'custom' : hasRenderer && !appDraws;
    return isCustom || display === 'standalone' || needsPerson(call) || held.get(call.id) === 'card';
  }

  const shown = calls.filter((_call, index) => !hidden[index]);
  const runs = findRuns(
    shown.filter((call) => !isBlank(call)),
    stands,
  );
  const openRuns = new Set([...new Set(runs.values())].filter(isOpen));
  const places = shown.map((call): Place => {
    const run = runs.get(call.id);
    const isFolded = run !== undefined && !openRuns.has(run) && !held.has(call.id) && !mustShow(call);
    const hasRenderer = factsById.get(call.id)?.hasRenderer ?? false;
    return { call, run, isFolded, isBlank: isBlank(call), hasRenderer };
  });

  const shapeOf = ({ run }: Place): 'card' | 'row' => (run ? 'row' : 'card');
  const isHeld = (place: Place): boolean => held.get(place.call.id) === shapeOf(place);
  const holdAll = (more: Place[]): void =>
    setHeld(new Map([...held, ...more.map((place) => [place.call.id, shapeOf(place)] as const)]));
  const toHold = places.filter((place) => mustShow(place.call) && !isHeld(place));
  // A full card may be a guess until the renderers have reported, so it is held only once the calls change.
  const cards = toHold.filter(({ call, run }) => !run && !needsPerson(call));
  const [before, setBefore] = useState({ calls, cards });
  if (before.calls !== calls) {
    if (before.cards.length > 0) holdAll(before.cards);
    setBefore({ calls, cards: [] });
  } else if (toHold.length > cards.length) {
    holdAll(toHold.filter((place) => !cards.includes(place)));
  } else if (idsOf(before.cards) !== idsOf(cards)) {
    setBefore({ calls, cards });
  }

  return {
    places,
    setDrawing,
    hold(place) {
      if (!isHeld(place)) holdAll([place]);
    },
    release: (run) => setHeld(new Map([...held].filter(([id]) => runs.get(id) !== run))),
  };
}
