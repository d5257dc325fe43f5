'use client';

import { Fragment, useReducer, useState, type ReactElement } from 'react';
import { SectionShownContext } from '../../cards/sections/custom-section';
import { WhileMounted } from '../../cards/while-mounted';
import { TOOL_CALL_STATUSES } from '../../core/call/status';
import { PREVIEW_LABELS } from '../../theme/labels/preview';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { AgentTool } from '../agent-tool';
import { DecorateCardContext, HiddenReportContext } from '../call-source';
import { ToolPreview, type PreviewTool, type ToolPreviewProps } from './tool-preview';

export type ToolStatesProps<Tool extends PreviewTool = AgentTool<never>> = Omit<
  ToolPreviewProps<Tool>,
  'status' | 'startedAt'
>;

/** A tool in all seven statuses, each marked as drawn by one of its renderers or as the default card. A `question` adds an eighth card. */
export function ToolStates<Tool extends PreviewTool>({
  question,
  ...props
}: ToolStatesProps<Tool>): ReactElement {
  return (
    <div className="tc-states">
      {TOOL_CALL_STATUSES.map((status) => (
        <Fragment key={status}>
          <State {...props} status={status} />
          {status === 'executing' && question && <State {...props} status={status} question={question} />}
        </Fragment>
      ))}
    </div>
  );
}

function State<Tool extends PreviewTool>(props: ToolPreviewProps<Tool>): ReactElement {
  const labels = useLabelsOf(PREVIEW_LABELS);
  // Only rendering can tell: a renderer may return nothing, throw or suspend.
  const [showsCard, setShowsCard] = useState(false);
  const [sectionCount, countSection] = useReducer(
    (count: number, isShown: boolean) => count + (isShown ? 1 : -1),
    0,
  );
  const [isHidden, setIsHidden] = useState(false);
  const drawing = isHidden ? 'hidden' : showsCard && sectionCount === 0 ? 'fallback' : 'custom';
  const decorate = (card: ReactElement): ReactElement => (
    <>
      {card}
      <WhileMounted report={setShowsCard} />
    </>
  );
  return (
    <div className="tc-state" data-status={props.status} data-render={drawing}>
      <div className="tc-scope tc-state-caption">
        <span className="tc-state-name">{props.question ? `${props.status} + question` : props.status}</span>
        <span className="tc-state-mark">{labels[`${drawing}Render`]}</span>
      </div>
      <DecorateCardContext.Provider value={decorate}>
        <SectionShownContext.Provider value={countSection}>
          <HiddenReportContext.Provider value={setIsHidden}>
            <ToolPreview {...props} />
          </HiddenReportContext.Provider>
        </SectionShownContext.Provider>
      </DecorateCardContext.Provider>
    </div>
  );
}
