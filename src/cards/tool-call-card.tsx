'use client';

import { forwardRef, memo, type ReactElement } from 'react';
import { ApprovalBar } from '../primitives/approval-bar/approval-bar';
import { ErrorView } from '../primitives/error-view/error-view';
import { ProgressView } from '../primitives/progress-view/progress-view';
import { SourceList } from '../primitives/source-list/source-list';
import { StatusHeader } from '../primitives/status-header/status-header';
import { ToolCardBody } from '../primitives/tool-card/tool-card-body';
import type { ToolCallCardProps } from './card-props';
import { ToolCardArguments } from './parts/tool-card-arguments';
import { ToolCardNotes } from './parts/tool-card-notes';
import { ToolCardOutput } from './parts/tool-card-output';
import { ToolCardQuestion } from './parts/tool-card-question';
import { ToolCardResult } from './parts/tool-card-result';
import { ToolCardSubCalls } from './parts/tool-card-sub-calls';
import { ToolCardRoot } from './tool-card-root';

/** The default card, for all seven statuses. Under a provider it takes missing props from there. */
export const ToolCallCard = /* @__PURE__ */ memo(
  /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCallCardProps>(function ToolCallCard(
    { header = <StatusHeader />, children, ...props },
    ref,
  ): ReactElement {
    return (
      <ToolCardRoot {...props} ref={ref} body={children}>
        {header}
        <ToolCardBody>
          <ToolCardArguments />
          <ToolCardResult />
          <SourceList />
        </ToolCardBody>
        <ToolCardOutput />
        <ToolCardSubCalls />
        <ToolCardQuestion />
        <ProgressView />
        <ErrorView />
        <ToolCardNotes />
        <ApprovalBar />
      </ToolCardRoot>
    );
  }),
);
