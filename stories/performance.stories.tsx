import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { Chart } from './performance/chart';
import { OwnTimes } from './performance/own-times';
import type { Results, Timing } from './performance/results';
import { Targets } from './performance/targets';

const timing = (median: number, seen: Omit<Timing, 'ms'>): Timing => ({
  ms: { median, min: median * 0.9, max: median * 1.2 },
  ...seen,
});

/** Made-up figures, so that a new run of the benchmark changes no screenshot. */
const SAMPLE: Results = {
  method: { patience: 60 },
  sizes: {
    card: { toolcards: { always: 10_000, onDemand: 5000 }, copilotkit: { always: 40_000, onDemand: 0 } },
    runtime: { toolcards: { always: 30_000, onDemand: 0 }, copilotkit: { always: 20_000, onDemand: 0 } },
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
      unfinished: {},
    },
    args: {
      title: 'Sample work on a large value',
      by: {
        floor: timing(10, { shareShown: 0.04 }),
        toolcards: timing(200, { shareShown: 0.04 }),
        'assistant-ui': timing(3000, { shareShown: 1 }),
        'mui-x-chat': timing(400, { shareShown: 0 }),
      },
      unfinished: {},
    },
    saved: {
      title: 'Open a sample chat',
      by: {
        toolcards: timing(900, { onScreenMs: { median: 90, min: 80, max: 100 }, shareShown: 1 }),
        'assistant-ui-virtual': timing(300, {
          onScreenMs: { median: 200, min: 200, max: 200 },
          shareShown: 0.02,
        }),
      },
      unfinished: { 'assistant-ui': 'too slow', 'mui-x-chat': 'crashed' },
    },
    view: {
      title: 'Open a sample view',
      by: { toolcards: timing(50, { longestTaskMs: 30, shareShown: 0.002 }) },
      unfinished: {},
    },
  },
  targets: [
    { work: 'Sample size', value: 10, sign: '≤', limit: 14, unit: 'kB', met: true },
    { work: 'Sample work', value: 0, sign: '≤', limit: 0, unit: 'cards rendered', met: true },
    { work: 'Sample work', value: 2, sign: '≤', limit: 1.5, unit: '× the floor', met: false },
    {
      work: 'Sample work',
      value: 1.5,
      sign: '>',
      limit: 1,
      unit: '× as fast as the best peer',
      rival: 'assistant-ui',
      met: true,
    },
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
      <Targets targets={SAMPLE.targets} />
      <Chart results={SAMPLE} />
      <OwnTimes results={SAMPLE} />
    </>
  ),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('figure')).toHaveLength(6);
    await expect(canvas.getAllByText('did not finish in 60 s')).toHaveLength(2);
    await expect(canvas.getByRole('row', { name: /× the floor/ })).toHaveTextContent('Missed');
  },
};
