import type { ReactElement } from 'react';
import {
  AllowButton,
  ApprovalBar,
  DenyButton,
  EditButton,
  ErrorView,
  ProgressView,
  SourceList,
  StatusHeader,
  ToolCardArguments,
  ToolCardNotes,
  ToolCardOutput,
  ToolCardQuestion,
  ToolCardResult,
  ToolCardRoot,
  ToolCardSubCalls,
  type ToolCallCardProps,
} from 'toolcards';
import './timeline-card.css';

/** A step on a timeline: no frame, never folded, and the arguments beside the result. */
export function TimelineCard({ children, ...props }: ToolCallCardProps): ReactElement {
  return (
    <ToolCardRoot {...props} className="step" body={children} open>
      <StatusHeader className="step-header" collapsible={false} />
      <div className="step-main">
        <div className="step-values">
          <ToolCardArguments />
          <ToolCardResult />
        </div>
        <SourceList />
        <ToolCardOutput />
        <ToolCardSubCalls />
        <ToolCardQuestion />
        <ProgressView />
        <ErrorView />
        <ToolCardNotes />
        <ApprovalBar
          className="step-approval"
          actions={
            <>
              <AllowButton />
              <DenyButton />
              <EditButton />
            </>
          }
        />
      </div>
    </ToolCardRoot>
  );
}
