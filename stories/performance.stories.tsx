import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { Chart } from './performance/chart';
import type { Results, Timing } from './performance/results';
import { Targets } from './performance/targets';

const timing = (median: number, seen: Omit<Timing, 'ms'>): Timing => ({
  ms: { median, min: median * 0.9, max: median * 1.2 },
  ...seen,
});

/** Made-up figures, so that a new run of the benchmark changes no screenshot. */
const SAMPLE: Results = {
  sizes: {
    card: { toolcards: { upFront: 10_000, onDemand: 5000 }, copilotkit: { upFront: 40_000, onDemand: 0 } },
    runtime: { toolcards: { upFront: 30_000, onDemand: 0 }, copilotkit: { upFront: 20_000, onDemand: 0 } },
  },
  timings: {
    change: {
      title: 'Sample work',
      by: {
        floor: timing(10, { cardsRendered: 1 }),
        toolcards: timing(20, { cardsRendered: 1 }),
        'assistant-ui': timing(30, { cardsRendered: 0 }),
        copilotkit: timing(40, { cardsRendered: 1000 }),
      },
    },
    args: {
      title: 'Sample work on a large value',
      by: {
        floor: timing(10, { shareShown: 0.04 }),
        toolcards: timing(200, { shareShown: 0.04 }),
        'assistant-ui': timing(3000, { shareShown: 1 }),
        'mui-x-chat': timing(400, { shareShown: 0 }),
      },
    },
  },
  targets: [
    { work: 'Sample size', value: 10, sign: '≤', limit: 14, unit: 'kB', met: true },
    { work: 'Sample work', value: 0, sign: '≤', limit: 0, unit: 'cards rendered', met: true },
    { work: 'Sample work', value: 2, sign: '≤', limit: 1.5, unit: '× the floor', met: false },
  ],
};

// The story only holds the look of the Performance page, so it needs no place in the sidebar.
export default {
  id: 'performance',
  title: 'Reference/Performance',
  tags: ['!dev'],
  parameters: { frame: { width: 860 } },
} satisfies Meta;

export const SampleFigures: StoryObj = {
  render: () => (
    <>
      <Chart results={SAMPLE} />
      <Targets targets={SAMPLE.targets} />
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('figure')).toHaveLength(4);
    await expect(canvas.getByRole('row', { name: /× the floor/ })).toHaveTextContent('Missed');
  },
};
