'use client';

import type { ReactElement } from 'react';
import { realCall } from '../../core/call/mask-call';
import { Reporter } from '../../primitives/place/use-report';
import { OnDemand } from '../on-demand/on-demand';
import { cardPart, type Card } from './card-part';
import { OpenQuestion } from './open-question';

function Question({ open, asking, call: { toolCall, offers } }: Card): ReactElement {
  const { question, answers = [] } = realCall(toolCall);
  return (
    <>
      {(open || !asking) && answers.length > 0 && (
        <OnDemand name="receipts" className="tc-receipts">
          {({ Receipt }) => answers.map((answer, index) => <Receipt key={index} answer={answer} />)}
        </OnDemand>
      )}
      {asking && question && open && <OpenQuestion question={question} offers={offers} />}
      {/* A question that the person has folded away is not missing. */}
      {asking && <Reporter drew="question" />}
    </>
  );
}

/** The call's open question, and a receipt for each that was answered. */
export const ToolCardQuestion = /* @__PURE__ */ cardPart(
  'ToolCardQuestion',
  'tc-questions',
  ({ asking, call }) => asking || call.toolCall.answers?.length,
  Question,
);
