'use client';

import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import { drawnResult } from '../core/call/fixed-result';
import { realCall } from '../core/call/mask-call';
import { hasValidArguments } from '../core/call/predicates';
import { KNOWLEDGE_BASE_TOOL } from '../core/tool';
import { SourceList } from '../primitives/source-list/source-list';
import { wrapText } from '../primitives/wrap-text';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { hasContent } from './has-content';
import { CustomSection } from './sections/custom-section';
import { Disclosure } from './sections/disclosure';
import { hasArguments, PlainArguments } from './sections/plain-arguments';
import type { ToolDisplayMeta } from './tool-meta';
import { ResultView } from './result-view';

interface CallDetailsProps extends Pick<ToolDisplayMeta, 'renderArguments' | 'renderResult'> {
  /** The call as the page got it, with its messages masked. */
  toolCall: ToolCallDisplay;
  onNoResult: (callId: string) => void;
  children?: ReactNode;
}

function useDrawnResult(call: ToolCallDisplay): unknown {
  return useMemo(() => drawnResult(call), [call]);
}

/** What an open card holds. Being a component, it does no work while the card is closed. */
export function CallDetails({
  toolCall,
  renderArguments,
  renderResult,
  onNoResult,
  children,
}: CallDetailsProps): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const call = realCall(toolCall);
  const { status, arguments: args, sources = [] } = call;
  const result = useDrawnResult(call);
  const sourceList = sources.length > 0 && <SourceList label={labels.sources} sources={sources} />;

  function drawArguments(hasHeading: boolean): ReactElement {
    const plain = <PlainArguments call={call} hasHeading={hasHeading} />;
    if (!renderArguments || !hasValidArguments(call)) return plain;
    return (
      <CustomSection
        call={toolCall}
        draw={() => renderArguments({ args, toolCall })}
        fallback={plain}
        // A renderer may leave something out, and a person who decides must be able to see all that will run.
        footer={
          status === 'approval_requested' && (
            <Disclosure label={labels.allArguments}>
              <PlainArguments call={call} />
            </Disclosure>
          )
        }
      />
    );
  }

  if (hasContent(children)) {
    return (
      <>
        <div>{wrapText(children)}</div>
        {status === 'approval_requested' && drawArguments(true)}
        {sourceList}
      </>
    );
  }

  // The built-in search's result is the passages that its sources already stand for.
  const sourcesAreResult = call.name === KNOWLEDGE_BASE_TOOL && sources.length > 0;
  // A command often returns the end of what it printed, and the log below shows that already.
  const logIsResult = typeof result === 'string' && result.trim() !== '' && call.output?.endsWith(result);
  const details = (
    <>
      {/* A heading is only there to tell the arguments from something else. */}
      {drawArguments(status === 'completed' || sources.length > 0)}
      {sourceList}
      {status === 'completed' && !sourcesAreResult && !logIsResult && (
        <ResultView label={labels.result} value={result} />
      )}
    </>
  );
  if (!renderResult || status !== 'completed' || !hasValidArguments(call)) return details;
  return (
    <CustomSection
      call={toolCall}
      draw={() => renderResult({ args, result: call.result, toolCall })}
      fallback={details}
      onNothing={onNoResult}
      footer={
        <>
          {sourceList}
          {hasArguments(call) && <Disclosure label={labels.arguments}>{drawArguments(false)}</Disclosure>}
        </>
      }
    />
  );
}
