import type { Meta, StoryObj } from '@storybook/react';
import { expect, mocked, spyOn } from 'storybook/test';
import { ToolPreview, ToolStates } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api, LISBON } from './api';
import { callThenAnswer, expectUncut, statusesWith } from './checks';
import { getWeather } from './weather';
import code from './weather?raw';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/Weather',
  parameters: showCode(code),
} satisfies Meta;

const args = { city: 'Lisbon' };
const result = LISBON;
const DONE = 'Sunny until Saturday. Take an umbrella on Monday.';
const script = callThenAnswer('get_weather', args, DONE);

export const Live: StoryObj = {
  render: () => <Demo prompt="What is the weather in Lisbon?" script={script} tools={[getWeather]} />,
  // The tool asks nobody, so it can run before `play` starts.
  beforeEach: [freezeClock, () => void spyOn(api, 'getForecast')],
  afterEach: dropFocus,
  async play(context) {
    await expectAnswer(context.canvasElement, DONE);
    await expect(mocked(api.getForecast).mock.calls).toEqual([['Lisbon']]);
    await expect(context.canvas.getByRole('group', { name: 'Weather in Lisbon' })).toHaveTextContent('21°C');
  },
};

export const EveryStatus: StoryObj = {
  name: 'Every status',
  render: () => (
    <ToolStates
      tool={getWeather}
      args={args}
      result={result}
      error="The weather service answered 503."
      durationMs={640}
      denialReason="Not now."
      canRetry
    />
  ),
  async play({ canvasElement }) {
    await expect(statusesWith(canvasElement, '.weather')).toEqual(['pending', 'executing', 'completed']);
    await expect(canvasElement.querySelector('.tc-card[data-status=stopped]')).toHaveTextContent(
      'may have taken effect',
    );
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <ToolPreview
        tool={getWeather}
        status="completed"
        args={{ city: 'عمّان' }}
        result={{
          celsius: -2,
          sky: 'cloud',
          outlook: 'غائم مع رياح خفيفة',
          days: ['الجمعة', 'السبت', 'الأحد', 'الاثنين', 'الثلاثاء'].map((day, index) => ({
            day,
            sky: index < 2 ? ('rain' as const) : ('sun' as const),
            high: index * 3,
            low: index - 4,
          })),
        }}
      />
    </Mirrored>
  ),
  async play({ canvasElement }) {
    await expectUncut(canvasElement, '.weather');
    await expect(canvasElement).toHaveTextContent('-2°C');
  },
};
