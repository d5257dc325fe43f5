import { useRef, useState, type ReactElement } from 'react';
import { StatusBadge, ToolCallCard, useLabels, type ToolCallDisplay, type ToolCallStatus } from 'toolcards';
import { callIn, invite } from '../samples';
import { Diagram } from './diagram';
import { CAUSES, EDGES } from './edges';
import '../browse.css';
import './lifecycle.css';

const LEGEND = { move: 'Any call', retry: 'A retry', server: 'A server’s call' };

/** The diagram beside a card. Either of them, or the list of moves, takes the call a step further. */
export function Lifecycle(): ReactElement {
  const labels = useLabels();
  const [trail, setTrail] = useState<ToolCallStatus[]>(['pending']);
  const [onServer, setOnServer] = useState(false);
  const movesRef = useRef<HTMLDivElement>(null);
  const current = trail.at(-1) ?? 'pending';
  const move = (to: ToolCallStatus): void => setTrail([...trail, to]);
  // Only a server's call has the extra moves, and only a browser's can be retried.
  const moves = EDGES.filter(
    ({ from, kind }) => from === current && kind !== (onServer ? 'retry' : 'server'),
  );
  const call: ToolCallDisplay = {
    ...callIn(current, invite),
    ...(onServer && { runsOn: 'server', canRetry: false }),
    ...(current === 'stopped' && trail.at(-2) === 'executing' && { startedAt: 1, durationMs: 1200 }),
  };

  return (
    <div className="browse">
      <div className="lifecycle">
        <div className="browse-stage">
          <Diagram current={current} moves={moves} onMove={move} />
          <ul className="lifecycle-legend">
            {Object.entries(LEGEND).map(([kind, text]) => (
              <li key={kind}>
                <svg width="26" height="4" aria-hidden>
                  <path className="lifecycle-edge" data-kind={kind} d="M1 2H25" />
                </svg>
                {text}
              </li>
            ))}
          </ul>
        </div>
        <div className="lifecycle-side">
          <div className="lifecycle-controls">
            <button
              type="button"
              className="browse-chip"
              aria-pressed={onServer}
              onClick={() => setOnServer(!onServer)}
            >
              Runs on the server
            </button>
            <button type="button" className="browse-chip" onClick={() => setTrail(['pending'])}>
              Start over
            </button>
          </div>
          <div className="lifecycle-card">
            <ToolCallCard
              toolCall={call}
              {...invite.display}
              onApprove={() => move('executing')}
              onReject={() => move('denied')}
              onCancel={() => move('stopped')}
              onRetry={() => move('approval_requested')}
            />
          </div>
          <div ref={movesRef} className="lifecycle-moves" role="group" aria-label="Moves" tabIndex={-1}>
            <p className="browse-label" role="status">
              {labels[current]} {moves.length > 0 ? 'may become' : 'is final: nothing follows it.'}
            </p>
            {moves.map(({ from, to }) => (
              <button
                key={to}
                type="button"
                onClick={() => {
                  // The pressed button is about to go.
                  movesRef.current?.focus({ preventScroll: true });
                  move(to);
                }}
              >
                <StatusBadge status={to} />
                {CAUSES[from][to]}
              </button>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
