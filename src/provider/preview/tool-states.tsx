'use client';

import { Fragment, useState, type ReactElement } from 'react';
import { TOOL_CALL_STATUSES } from '../../core/call/status';
import { useLabels } from '../../theme/labels/use-labels';
import type { AgentTool } from '../agent-tool';
import { DecorateCardContext } from '../call-source';
import { WhileMounted } from '../while-mounted';
import { ToolPreview, type PreviewTool, type ToolPreviewProps } from './tool-preview';

export type ToolStatesProps<Tool extends PreviewTool = AgentTool<never>> = Omit<
  ToolPreviewProps<Tool>,
  'status' | 'startedAt'
>;

/** A tool in all seven statuses, each marked as drawn by its `render` or as the default card. A `question` adds an eighth card. */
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
  const labels = useLabels();
  // Only rendering can tell: a renderer may return nothing, throw or suspend.
  const [isFallback, setFallback] = useState(false);
  const decorate = (card: ReactElement): ReactElement => (
    <>
      {card}
      <WhileMounted report={setFallback} />
    </>
  );
  return (
    <div className="tc-state" data-status={props.status} data-render={isFallback ? 'fallback' : 'custom'}>
      <div className="tc-scope tc-state-caption">
        <span className="tc-state-name">{props.question ? `${props.status} + question` : props.status}</span>
        <span className="tc-state-mark">{isFallback ? labels.fallbackRender : labels.customRender}</span>
      </div>
      <DecorateCardContext.Provider value={decorate}>
        <ToolPreview {...props} />
      </DecorateCardContext.Provider>
    </div>
  );
}
