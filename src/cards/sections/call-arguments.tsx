'use client';

import type { ReactElement } from 'react';
import { realCall } from '../../core/call/mask-call';
import { awaitsAllow, hasValidArguments } from '../../core/call/predicates';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { Presentation } from '../presentation';
import { CustomSection } from './custom-section';
import { Disclosure } from './disclosure';
import { PlainArguments } from './plain-arguments';

/** The arguments as their tool draws them, or as labels and values. */
export function CallArguments({
  call: { toolCall, tool },
  hasHeading,
}: {
  call: Presentation;
  hasHeading?: boolean;
}): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const call = realCall(toolCall);
  const { renderArguments } = tool;
  const isEdited = call.proposedInput !== undefined;
  const plain = <PlainArguments call={call} hasHeading={hasHeading} />;
  if (!renderArguments || !hasValidArguments(call)) return plain;
  return (
    <CustomSection
      call={toolCall}
      draw={() => renderArguments({ args: call.arguments, toolCall })}
      fallback={plain}
      // A renderer may leave something out, and a person who decides must be able to see all that will run.
      // It knows nothing of an edit either, so the plain arguments show what was changed.
      footer={
        (isEdited || awaitsAllow(call)) && (
          <Disclosure label={labels.allArguments} defaultOpen={isEdited}>
            <PlainArguments call={call} />
          </Disclosure>
        )
      }
    />
  );
}
