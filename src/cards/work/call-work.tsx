'use client';

import { useContext, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { CardContext } from '../../primitives/tool-card/card-context';
import { ValueView } from '../../primitives/value-view/value-view';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CallOutput } from '../call-output';
import { SubCallRows } from './sub-call-rows';

interface CallWorkProps {
  call: ToolCallDisplay;
  /** The card's children stand for its result, and so for a provisional one too. */
  hasCustomResult: boolean;
}

/** A call's sub-calls, output and provisional result. They need no click, unless the call is done. */
export function CallWork({ call, hasCustomResult }: CallWorkProps): ReactElement | null {
  const labels = useLabelsOf(CARD_LABELS);
  const isOpen = useContext(CardContext)?.open;
  const { status, subCalls = [], output } = call;
  const partialResult = hasCustomResult ? undefined : call.partialResult;
  if (status === 'completed' && !isOpen) return null;
  if (subCalls.length === 0 && !output && partialResult === undefined) return null;
  return (
    <>
      {subCalls.length > 0 && <SubCallRows calls={subCalls} />}
      {output && (
        <div className="tc-work">
          <CallOutput call={call} />
        </div>
      )}
      {partialResult !== undefined && (
        <div className="tc-work">
          <ValueView label={labels.partialResult} value={partialResult} images />
        </div>
      )}
    </>
  );
}
