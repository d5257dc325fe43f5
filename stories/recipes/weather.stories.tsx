import type { Meta, StoryObj } from '@storybook/react';
import { expect, mocked, spyOn } from 'storybook/test';
import { freezeClock } from '../fixtures/clock';
import { Demo, dropFocus, expectAnswer, showCode } from '../fixtures/demo';
import { api } from './api';
import { callThenAnswer } from './checks';
import { getWeather } from './weather';
import code from './weather?raw';
import { Weather } from './recipes.samples';

export default {
  title: 'Recipes/Weather',
  parameters: showCode(code),
} satisfies Meta;

const { args } = Weather.values;
const DONE = 'Sunny until Saturday. Take an umbrella on Monday.';
const script = callThenAnswer('get_weather', args, DONE);

export const InAChat: StoryObj = {
  name: 'In a chat',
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
