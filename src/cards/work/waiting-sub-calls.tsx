'use client';

import { useContext, useId, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { waitsForPerson } from '../../core/call/predicates';
import { FilledLabel } from '../../primitives/exact-text/filled-label';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CardHostContext } from '../card-host';
import { SubCallView } from './sub-call-view';

interface Waiting {
  call: ToolCallDisplay;
  /** The calls between it and the one that shows it, outermost first. */
  owners: ToolCallDisplay[];
}

interface WaitingSubCallsProps {
  call: ToolCallDisplay;
  title: string;
  /** The ids of the sub-calls that a custom card has drawn already. */
  drawn?: ReadonlySet<unknown>;
}

/** The full cards of the sub-calls that wait for a person, however deep they are. */
export function WaitingSubCalls({ call, title, drawn }: WaitingSubCallsProps): ReactElement {
  const find = (parent: ToolCallDisplay, owners: ToolCallDisplay[]): Waiting[] =>
    (parent.subCalls ?? []).flatMap((call) => {
      if (drawn?.has(call.id)) return [];
      // A call that waits shows its own waiting sub-calls.
      return waitsForPerson(call) ? { call, owners } : find(call, [...owners, call]);
    });
  return (
    <>
      {find(call, []).map((waiting) => (
        <WaitingCard key={waiting.call.id} title={title} {...waiting} />
      ))}
    </>
  );
}

function WaitingCard({ call, owners, title }: Waiting & { title: string }): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const { getMeta } = useContext(CardHostContext);
  const ownerId = useId();
  const names = owners.map((owner) => getMeta(owner).displayName || owner.displayName || owner.name);
  return (
    <div className="tc-waiting" role="group" aria-labelledby={ownerId}>
      <div className="tc-scope tc-waiting-owner" id={ownerId}>
        <FilledLabel label={labels.subCallOwner} name="name">
          {[title, ...names].join(' › ')}
        </FilledLabel>
      </div>
      <SubCallView call={call} />
    </div>
  );
}
