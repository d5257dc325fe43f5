'use client';

import { useMemo, type ReactElement, type ReactNode } from 'react';
import { drawnResult } from '../core/call/fixed-result';
import { isRecord } from '../core/values/json';
import type { ToolCallDisplay } from '../core/call/display';
import { KNOWLEDGE_BASE_TOOL } from '../core/tool';
import { useMasking } from '../primitives/call-scope';
import { SourceList } from '../primitives/source-list/source-list';
import { ValueView } from '../primitives/value-view/value-view';
import { wrapText } from '../primitives/wrap-text';
import { useLabels } from '../theme/labels/use-labels';
import { hasContent } from './has-content';

interface CallDetailsProps {
  call: ToolCallDisplay;
  children?: ReactNode;
}

/** What an open card holds. Being a component, it does no work while the card is closed. */
export function CallDetails({ call, children }: CallDetailsProps): ReactElement {
  const labels = useLabels();
  const { secrets } = useMasking();
  const { status, sources = [] } = call;
  const custom = hasContent(children);
  const result = useMemo(() => drawnResult(call), [call]);
  // Arguments that were refused are shown as the model sent them.
  const args =
    status === 'error' && call.inputErrors?.length ? (call.input ?? call.arguments) : call.arguments;
  // Text that is not JSON has no keys to mask by, so all of it waits behind one mask.
  const unparsed = typeof args === 'string' && secrets.keys.length > 0;
  const empty = isRecord(args) && Object.keys(args).length === 0;
  // The built-in search's result is the passages that its sources already stand for.
  const sourcesAreResult = call.name === KNOWLEDGE_BASE_TOOL && sources.length > 0;
  // A heading is only there to tell the arguments from something else.
  const standsAlone = !custom && status !== 'completed' && sources.length === 0;

  return (
    <>
      {custom && <div>{wrapText(children)}</div>}
      {(!custom || status === 'approval_requested') &&
        (empty ? (
          status !== 'completed' && (
            <div className="tc-muted">
              {status === 'pending' ? labels.awaitingArguments : labels.noArguments}
            </div>
          )
        ) : (
          <ValueView
            label={standsAlone ? undefined : labels.arguments}
            value={unparsed ? { [labels.arguments]: args } : args}
            sensitive={unparsed ? [labels.arguments] : undefined}
          />
        ))}
      {sources.length > 0 && <SourceList label={labels.sources} sources={sources} />}
      {!custom && status === 'completed' && !sourcesAreResult && (
        <ValueView label={labels.result} value={result} images />
      )}
    </>
  );
}
