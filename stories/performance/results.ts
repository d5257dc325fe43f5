export interface Spread {
  median: number;
  min: number;
  max: number;
}

export interface Timing {
  ms: Spread;
  /** The share of a large value's rows or lines that was laid out. */
  shareShown?: number;
  cardsRendered?: number;
}

export interface Target {
  work: string;
  value: number;
  sign: string;
  limit: number;
  unit: string;
  met: boolean;
}

/** What this page reads of the JSON that `npm run bench` writes. */
export interface Results {
  timings: Record<string, { title: string; by: Record<string, Timing> }>;
  sizes: Record<string, Record<string, { upFront: number; onDemand: number }>>;
  targets: Target[];
}

export const NAMES: Record<string, string> = {
  floor: 'Floor',
  toolcards: 'toolcards',
  'assistant-ui': 'assistant-ui',
  copilotkit: 'CopilotKit',
  'mui-x-chat': 'MUI X Chat',
};

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
}
