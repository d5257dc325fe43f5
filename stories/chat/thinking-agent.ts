import type { Transport, TransportEvent } from 'toolcards/core';
import { IS_VISITOR } from '../../.storybook/visitor';
import { latency, stall } from '../fixtures/clock';
import { callsOfTurn, setback } from '../fixtures/script';

export const SPIKE = 'Why did overdue invoices jump?';

const BARS = [24, 30, 27, 33, 29, 78, 84];

/** A bar chart of `BARS`, as the data URL of a PNG. */
export function drawChart(): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: 280, height: 100 });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#f5f5f7';
  pen.fillRect(0, 0, 280, 100);
  for (const [index, height] of BARS.entries()) {
    pen.fillStyle = height > 50 ? '#4f46e5' : '#b4b0f5';
    pen.fillRect(14 + index * 38, 100 - height, 24, height);
  }
  return canvas.toDataURL();
}

export function chartFile(): File {
  const bytes = Uint8Array.from(atob(drawChart().replace(/^.*,/, '')), (byte) => byte.charCodeAt(0));
  return new File([bytes], 'overdue.png', { type: 'image/png' });
}

export async function* think(delta: string, ms: number): AsyncGenerator<TransportEvent> {
  yield { type: 'reasoning', delta };
  // Under test the clock is frozen, and moves without a wait.
  if (IS_VISITOR) await latency(ms);
  else void stall(ms);
}

/** A model that thinks before each of its three steps. */
export const thinkingModel: Transport = async function* (request) {
  const { messages } = request;
  const step = messages.length - 1 - messages.findLastIndex(({ role }) => role === 'user');
  const id = `call_${messages.length}`;
  const halt = setback(callsOfTurn(request));
  if (halt) {
    yield { type: 'text', delta: halt };
  } else if (step === 0) {
    yield* think('The chart jumps in its last two weeks. I should see which invoices those are.', 2500);
    yield { type: 'tool_call', id, name: 'list_invoices', input: { status: 'overdue' } };
  } else if (step === 1) {
    yield* think('Two of the three are for **one customer**. A payment may have gone unmatched.', 1500);
    yield { type: 'tool_call', id, name: 'find_payments', input: { days: 30 } };
  } else {
    yield { type: 'text', delta: 'Initech was billed twice for one order, and has paid neither invoice.' };
  }
  yield { type: 'finish' };
};

/** A model that halts after one event. Asked the same again, it goes on with `rest`. */
export function haltingModel(event: TransportEvent & { delta: string }, rest?: string): Transport {
  const seen = new Set<string>();
  return async function* ({ messages }) {
    const question = messages.findLast(({ role }) => role === 'user')?.id ?? '';
    const isAgain = seen.has(question);
    seen.add(question);
    yield event;
    if (!isAgain || rest === undefined) await stall();
    yield { type: 'text', delta: rest ?? '' };
    yield { type: 'finish' };
  };
}
