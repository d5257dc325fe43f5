'use client';

import { useContext, useMemo, useState, type ReactElement, type RefObject } from 'react';
import { RowContext, useContentReport } from '../cards/group/row-context';
import { WhileMounted } from '../cards/while-mounted';

/**
 * Tells the group around a view what the call's renderer draws. Returns a function that wraps the default
 * card where it stands in for that renderer, so that the group can fold it away.
 */
export function useDrawingReport(
  view: RefObject<HTMLElement | null>,
  callId: string,
  hasRenderer: boolean,
  showsCustomResult: boolean,
): (card: ReactElement) => ReactElement {
  const around = useContext(RowContext);
  const row = hasRenderer && around?.callId === callId ? around : undefined;
  const [showsCard, setShowsCard] = useState(false);
  const reportDrawing = row?.reportDrawing;
  const report = useMemo(
    () =>
      reportDrawing &&
      ((hasContent: boolean | undefined): void => {
        if (hasContent === undefined) reportDrawing(undefined);
        else if (showsCard) reportDrawing('default card');
        else reportDrawing(hasContent ? 'custom' : 'nothing');
      }),
    [reportDrawing, showsCard],
  );
  useContentReport(view, report);

  return function asFallback(card) {
    if (!row) return card;
    return (
      <>
        {/* The placeholder keeps a folded card from looking like a renderer that draws nothing. */}
        {row.isFolded && !showsCustomResult ? <span hidden /> : card}
        {!showsCustomResult && <WhileMounted report={setShowsCard} />}
      </>
    );
  };
}
