import { useId, type ReactElement } from 'react';
import { StatusBadge, TOOL_CALL_STATUSES, type ToolCallStatus } from 'toolcards';
import { EDGES, type Edge } from './edges';
import { CANVAS, CENTRES, edgePath, NODE_HEIGHT, nodeWidth } from './geometry';

interface DiagramProps {
  current: ToolCallStatus;
  moves: Edge[];
  onMove: (to: ToolCallStatus) => void;
}

const share = (part: number, whole: number): string => `${(part / whole) * 100}%`;

/** Every transition, with the moves that are open now drawn on top. */
export function Diagram({ current, moves, onMove }: DiagramProps): ReactElement {
  const id = useId();
  const { width, height } = CANVAS;
  return (
    <div className="lifecycle-diagram" role="group" aria-label="Statuses">
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
        {['idle', 'open'].map((state) => (
          <marker
            key={state}
            id={id + state}
            data-state={state}
            markerUnits="userSpaceOnUse"
            markerWidth="9"
            markerHeight="8"
            refX="7"
            refY="4"
            orient="auto"
          >
            <path d="M0 0 9 4 0 8Z" />
          </marker>
        ))}
        {[...EDGES.filter((edge) => !moves.includes(edge)), ...moves].map((edge) => {
          const state = moves.includes(edge) ? 'open' : 'idle';
          return (
            <path
              key={`${edge.from} ${edge.to}`}
              className="lifecycle-edge"
              d={edgePath(edge)}
              data-kind={edge.kind}
              data-state={state}
              markerEnd={`url(#${id}${state})`}
            />
          );
        })}
      </svg>
      {TOOL_CALL_STATUSES.map((status) => {
        const [x, y] = CENTRES[status];
        const open = moves.some(({ to }) => to === status);
        return (
          <button
            key={status}
            type="button"
            className="lifecycle-node"
            aria-current={status === current ? 'step' : undefined}
            aria-disabled={!open}
            style={{
              left: share(x - nodeWidth(status) / 2, width),
              top: share(y - NODE_HEIGHT / 2, height),
              width: share(nodeWidth(status), width),
              height: share(NODE_HEIGHT, height),
            }}
            onClick={() => open && onMove(status)}
          >
            <StatusBadge status={status} />
          </button>
        );
      })}
    </div>
  );
}
