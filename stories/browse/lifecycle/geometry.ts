import type { ToolCallStatus } from 'toolcards';
import { EDGES, type Edge } from './edges';

type Point = readonly [x: number, y: number];

export const CANVAS = { width: 520, height: 450 };
export const NODE_HEIGHT = 36;

export const CENTRES: Record<ToolCallStatus, Point> = {
  pending: [260, 22],
  approval_requested: [260, 165],
  executing: [260, 320],
  completed: [260, 428],
  error: [54, 243],
  denied: [466, 84],
  stopped: [466, 243],
};

export const nodeWidth = (status: ToolCallStatus): number => (status === 'approval_requested' ? 158 : 104);

/** Control points of the edges that must go around a node. The rest are straight. */
const DETOURS: Record<string, Point> = {
  'pending executing': [50, 160],
  'pending error': [70, 50],
  'pending stopped': [400, 110],
  'executing denied': [400, 240],
};

const CLEARANCE = 5;
const LANE = 6;
const STEPS = 400;

function covers(status: ToolCallStatus, [x, y]: Point): boolean {
  const [cx, cy] = CENTRES[status];
  return (
    Math.abs(x - cx) < nodeWidth(status) / 2 + CLEARANCE && Math.abs(y - cy) < NODE_HEIGHT / 2 + CLEARANCE
  );
}

const mix = (a: Point, b: Point, t: number): Point => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** The SVG path of an edge: a curve between two centres, less what lies under the nodes. */
export function edgePath({ from, to }: Edge): string {
  const [[x1, y1], [x2, y2]] = [CENTRES[from], CENTRES[to]];
  // Edges that run both ways each keep to their own side.
  const twoWay = EDGES.some((edge) => edge.from === to && edge.to === from);
  const shift = twoWay ? LANE / Math.hypot(x2 - x1, y2 - y1) : 0;
  const [dx, dy] = [(y1 - y2) * shift, (x2 - x1) * shift];
  const start: Point = [x1 + dx, y1 + dy];
  const end: Point = [x2 + dx, y2 + dy];
  const control = DETOURS[`${from} ${to}`] ?? mix(start, end, 0.5);

  // With s = t this is a point on the curve; otherwise, the control point of the piece from s to t.
  const at = (s: number, t = s): Point => mix(mix(start, control, s), mix(control, end, s), t);
  const visible = Array.from({ length: STEPS }, (_, step) => step / STEPS).filter(
    (t) => !covers(from, at(t)) && !covers(to, at(t)),
  );
  const [first, last] = [Math.min(...visible), Math.max(...visible)];
  const write = (point: Point): string => point.map((value) => value.toFixed(1)).join(' ');
  return `M${write(at(first))} Q${write(at(first, last))} ${write(at(last))}`;
}
