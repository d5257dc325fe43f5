'use client';

import { Fragment, useState, type ReactElement } from 'react';
import { CallPlace } from '../../cards/call-place';
import { standingOf } from '../../cards/presentation';
import { TOOL_CALL_STATUSES } from '../../core/call/status';
import { CardStore } from '../../primitives/place/card-store';
import { useReported } from '../../primitives/place/use-report';
import { PREVIEW_LABELS } from '../../theme/labels/preview';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { AgentTool } from '../agent-tool';
import { CallPreview } from './call-preview';
import { usePreviewCall, type PreviewTool, type ToolPreviewProps } from './tool-preview';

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
  const { tool, open, onAnswer } = props;
  const toolCall = usePreviewCall(props);
  const [store] = useState(() => new CardStore());
  // Only rendering can tell: a renderer may return nothing, throw or suspend.
  const isCustom = useReported(store, () => store.hasDrawn(toolCall.id, 'custom'), tool.render !== undefined);
  const drawing =
    standingOf(toolCall, tool, () => false) === 'hidden' ? 'hidden' : isCustom ? 'custom' : 'fallback';
  return (
    <div className="tc-state" data-status={props.status} data-render={drawing}>
      <div className="tc-scope tc-state-caption">
        <span className="tc-state-name">{props.question ? `${props.status} + question` : props.status}</span>
        <span className="tc-state-mark">{labels[`${drawing}Render`]}</span>
      </div>
      <CallPlace call={toolCall} store={store}>
        <CallPreview {...{ toolCall, tool, open, onAnswer }} />
      </CallPlace>
    </div>
  );
}
