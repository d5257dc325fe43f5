import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { MediaView } from 'toolcards';
import { CHART, SOUND } from '../fixtures/views';

const meta = {
  title: 'Views/MediaView',
  component: MediaView,
  tags: ['autodocs'],
  args: { mediaType: 'image/png', url: CHART, name: 'latency.png' },
} satisfies Meta<typeof MediaView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Sound: Story = {
  args: { mediaType: 'audio/wav', url: SOUND, name: 'voicemail.wav' },
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByLabelText<HTMLAudioElement>('voicemail.wav').readyState).toBe(4)),
};

/** Any other type is saved and never opened. That includes SVG and HTML, which can hold scripts. */
export const File: Story = {
  args: {
    mediaType: 'text/html',
    url: `data:text/html;base64,${btoa('<h1>Report</h1>')}`,
    name: 'report.html',
  },
};

/** Nothing is requested until the press, since a request alone can carry data away in its address. */
export const Remote: Story = { args: { url: 'media/latency.png' } };

export const Broken: Story = {
  args: { url: 'data:image/png;base64,AAAA' },
  play: async ({ canvas }) => expect(await canvas.findByText('It could not be loaded.')).toBeVisible(),
};

export const RefusedAddress: Story = { name: 'Refused address', args: { url: 'file:///tmp/latency.png' } };
