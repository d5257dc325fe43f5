'use client';

import { useState, type ReactElement } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { callSecrets, realCall } from '../../core/call/mask-call';
import { isAsking, mayHaveTakenEffect, waitsForPerson } from '../../core/call/predicates';
import { isFinal } from '../../core/call/status';
import { joinSecrets } from '../../core/values/secrets';
import { ActionButton } from '../../primitives/action-button';
import { useMasking } from '../../primitives/call-scope';
import { StatusHeader } from '../../primitives/status-header/status-header';
import { ToolCardRoot } from '../../primitives/tool-card/tool-card-root';
import { formatPlural } from '../../theme/format';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { useToolMeta } from '../card-host';
import { summarize } from '../summarize';
import { OnRailContext } from './rail-context';
import { SubCallView } from './sub-call-view';

const LATEST_SHOWN = 6;
const MORE_PER_PRESS = 100;

/** A sub-agent's calls, as rows on a rail. Earlier ones that went well wait behind a button. */
export function SubCallRows({ calls }: { calls: readonly ToolCallDisplay[] }): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  // Once the person has touched the list, its start stays put, so that no row leaves under their hand.
  const [chosenStart, setChosenStart] = useState<number>();
  const start = chosenStart ?? Math.max(0, calls.length - LATEST_SHOWN);
  const shown = calls.filter((call, index) => index >= start || mustShow(call));
  const earlier = calls.length - shown.length;

  return (
    <div
      className="tc-sub-calls"
      role="group"
      aria-label={labels.subCalls}
      onFocus={() => setChosenStart(start)}
    >
      {earlier > 0 && (
        <ActionButton
          variant="ghost"
          size="small"
          onPress={() => setChosenStart(Math.max(0, start - MORE_PER_PRESS))}
        >
          {formatPlural(labels.earlierCalls, earlier, labels.locale)}
        </ActionButton>
      )}
      <OnRailContext.Provider value>
        {shown.map((call) =>
          waitsForPerson(call) ? (
            <WaitingRow key={call.id} call={call} />
          ) : (
            <SubCallView key={call.id} call={call} />
          ),
        )}
      </OnRailContext.Provider>
    </div>
  );
}

function mustShow(call: ToolCallDisplay): boolean {
  return !isFinal(call.status) || call.status === 'error' || mayHaveTakenEffect(call);
}

/** Keeps the place of a call whose full card stands below the rail. */
function WaitingRow({ call }: { call: ToolCallDisplay }): ReactElement {
  const { displayName, icon, iconColor, summary, sensitive, tone } = useToolMeta(call);
  const secrets = joinSecrets(useMasking().secrets, callSecrets(call, sensitive));
  return (
    <ToolCardRoot status={call.status} tone={tone} asking={isAsking(call)} variant="row">
      <StatusHeader
        status={call.status}
        title={displayName || call.name}
        summary={summarize(realCall(call), summary, secrets)}
        icon={icon}
        iconColor={iconColor}
        collapsible={false}
      />
    </ToolCardRoot>
  );
}
