import type { PastCall, PastTurn } from './contender';
import type { ModelEvent } from './model';

const CALLS_PER_TURN = 10;
const PIECE = 20;
export const CITIES = ['Lisbon', 'Nairobi', 'Osaka', 'Quito', 'Tallinn'];

/** Each row or line of a large value has one, so counting them on the page tells how much is shown. */
export const MARK = /ORD\d{7}/g;
export const mark = (index: number): string => `ORD${String(index).padStart(7, '0')}`;

export function smallCall(id: string): PastCall {
  return { id, args: { query: `late orders of ${id}` }, result: { found: 3, note: `found for ${id}` } };
}

export function history(cards: number): PastTurn[] {
  return Array.from({ length: Math.ceil(cards / CALLS_PER_TURN) }, (_, turn) => ({
    id: `turn-${turn}`,
    question: `Which orders are late in region ${turn}?`,
    calls: Array.from({ length: Math.min(CALLS_PER_TURN, cards - turn * CALLS_PER_TURN) }, (_, call) =>
      smallCall(`call-${turn}-${call}`),
    ),
    answer: `Region ${turn} has three late orders.`,
  }));
}

/** As many items as make `bytes` of JSON. */
function fill<Item>(bytes: number, item: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let size = 0; size < bytes; size += JSON.stringify(items.at(-1)).length + 1) {
    items.push(item(items.length));
  }
  return items;
}

/** Parsed from JSON, as it would be off the network, which also leaves no string half built. */
export const received = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

export function row(index: number): Record<string, unknown> {
  return {
    order: mark(index),
    customer: `Customer ${(index * 7919) % 10_000}`,
    city: CITIES[index % CITIES.length],
    items: 1 + (index % 9),
    total: ((index * 3571) % 100_000) / 100,
  };
}

export function rows(bytes: number): Record<string, unknown>[] {
  return received(fill(bytes, row));
}

export function lines(bytes: number): string {
  const line = (index: number): string =>
    `${mark(index)} left ${CITIES[index % CITIES.length]} on day ${index % 365} with ${1 + (index % 9)} items on board.`;
  return received(fill(bytes, line).join('\n'));
}

export function pieces(text: string): string[] {
  return Array.from({ length: Math.ceil(text.length / PIECE) }, (_, index) =>
    text.slice(index * PIECE, (index + 1) * PIECE),
  );
}

/** The events that bring a call as far as running. */
export function start({ id, args }: PastCall): ModelEvent[] {
  return [
    { type: 'call', id },
    { type: 'arguments', id, delta: JSON.stringify(args) },
    { type: 'run', id },
  ];
}

export function end({ id, result }: PastCall): ModelEvent {
  return { type: 'result', id, result };
}
