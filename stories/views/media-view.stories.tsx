import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { MediaView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { CHART, SOUND } from '../fixtures/views';

/** Shows a picture, a sound, or a file to save. A remote file loads only when the person asks for it. */
const meta = {
  title: 'Views/MediaView',
  component: MediaView,
  tags: ['autodocs'],
  args: { mediaType: 'image/png', url: CHART, name: 'latency.png' },
  parameters: {
    page: {
      styles: ['media-view', 'panel'],
      keys: [
        ['`Tab`', "Moves to the panel's buttons, and to a sound's player."],
        ['`Enter`, `Space`', 'Presses the focused button, which loads, saves or enlarges.'],
        ['`Escape`', 'Closes the enlarged view.'],
      ],
    },
  },
} satisfies Meta<typeof MediaView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const Sound: Story = {
  args: { mediaType: 'audio/wav', url: SOUND, name: 'voicemail.wav' },
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByLabelText<HTMLAudioElement>('voicemail.wav').readyState).toBe(4)),
};

/**
 * A file of any other type can be saved, but is never opened. That includes SVG and HTML, which can hold
 * scripts.
 */
export const File: Story = {
  args: {
    mediaType: 'text/html',
    url: `data:text/html;base64,${btoa('<h1>Report</h1>')}`,
    name: 'report.html',
  },
};

/** Nothing is requested until the person asks, because the address of a request can itself leak data. */
export const Remote: Story = { args: { url: 'media/latency.png' } };

export const Broken: Story = {
  args: { url: 'data:image/png;base64,AAAA' },
  play: async ({ canvas }) => expect(await canvas.findByText('It could not be loaded.')).toBeVisible(),
};

export const RefusedAddress: Story = { name: 'Refused address', args: { url: 'file:///tmp/latency.png' } };

/** The picture is the card's result. In a tool, return the view from `renderResult`. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Draw chart" />
      <ToolCardBody>
        <MediaView mediaType="image/png" url={CHART} name="latency.png" />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
