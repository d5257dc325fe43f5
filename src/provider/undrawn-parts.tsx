'use client';

import { useCallback, useContext, useState, type ReactElement, type ReactNode } from 'react';
import { OpenQuestion } from '../cards/open-question';
import { CardHostContext } from '../cards/card-host';
import { OnRailContext } from '../cards/work/rail-context';
import { WaitingSubCalls } from '../cards/work/waiting-sub-calls';
import type { ToolCallDisplay } from '../core/call/display';
import { realCall } from '../core/call/mask-call';
import { isAsking, needsPerson } from '../core/call/predicates';
import { DrawnContext, questionKey } from '../primitives/drawn-parts';
import { StatusHeader } from '../primitives/status-header/status-header';
import { ToolCardRoot } from '../primitives/tool-card/tool-card-root';
import { useClientLayoutEffect } from '../primitives/use-client-layout-effect';
import type { ToolDisplayMeta } from '../cards/tool-meta';

interface UndrawnPartsProps {
  toolCall: ToolCallDisplay;
  meta: ToolDisplayMeta;
  children: ReactNode;
}

/**
 * Below a custom card, draws the question and the waiting sub-calls that it leaves out. Without them the
 * person could not answer, and the turn would wait for ever.
 */
export function WithUndrawnParts({ toolCall, meta, children }: UndrawnPartsProps): ReactElement {
  const isRow = useContext(OnRailContext);
  const [marks, setMarks] = useState<readonly { part: unknown }[]>([]);
  const markDrawn = useCallback((part: unknown) => {
    const mark = { part };
    setMarks((before) => [...before, mark]);
    return () => setMarks((before) => before.filter((other) => other !== mark));
  }, []);
  const drawn = new Set(marks.map(({ part }) => part));
  const isMissing = toolCall.status === 'executing' && needsPerson(toolCall) && !drawn.has(toolCall.id);
  return (
    <>
      <DrawnContext.Provider value={markDrawn}>{children}</DrawnContext.Provider>
      {isMissing && !isRow && (
        <DrawnContext.Provider value={undefined}>
          <MissingParts call={realCall(toolCall)} meta={meta} drawn={drawn} />
        </DrawnContext.Provider>
      )}
    </>
  );
}

interface MissingPartsProps {
  call: ToolCallDisplay;
  meta: ToolDisplayMeta;
  drawn: ReadonlySet<unknown>;
}

function MissingParts({ call, meta, drawn }: MissingPartsProps): ReactElement | null {
  const { onAnswer, onCancel } = useContext(CardHostContext).getHandlers(call.id) ?? {};
  // The card above reports what it draws in a layout effect, so the first render cannot know yet.
  const [isKnown, setIsKnown] = useState(false);
  useClientLayoutEffect(() => setIsKnown(true), []);
  if (!isKnown) return null;
  const title = meta.displayName || call.name;
  return (
    <>
      <WaitingSubCalls call={call} title={title} drawn={drawn} />
      {isAsking(call) && !drawn.has(questionKey(call.question)) && (
        <div className="tc-waiting">
          <ToolCardRoot status={call.status} tone={meta.tone} asking>
            <StatusHeader
              status={call.status}
              title={title}
              icon={meta.icon}
              iconColor={meta.iconColor}
              collapsible={false}
            />
            <OpenQuestion call={call} onAnswer={onAnswer} onCancel={onCancel} />
          </ToolCardRoot>
        </div>
      )}
    </>
  );
}
