import type { Meta, StoryObj } from '@storybook/react';
import { AgentChat, type AgentThemeConfig } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { dropFocus, PATIENT } from '../fixtures/demo';
import { showChat } from '../fixtures/show-chat';
import { ChatPanel } from './chat-panel';
import { checkoutModel, checkoutTools, SLOW } from './checkout-agent';

const PROMPTS = [SLOW];

const meta = {
  title: 'Chat/A long turn',
  render: (_args, { parameters }) => (
    <ChatPanel
      prompts={PROMPTS}
      transport={checkoutModel}
      tools={checkoutTools}
      theme={{ appearance: parameters.appearance as AgentThemeConfig['appearance'] }}
      height={parameters.height}
    >
      <AgentChat />
    </ChatPanel>
  ),
  parameters: { frame: { width: 420 }, controls: { disable: true } },
  beforeEach: freezeClock,
  afterEach: dropFocus,
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: /Read 2 files, searched the code/ }));
  },
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

/** Each tool words its own line with `cardTitle`, and its part of a group's line with `groupTitle`. */
export const Quiet: Story = {
  parameters: {
    appearance: 'quiet',
    height: 740,
    ...showChat('<AgentChat />', "theme={{ appearance: 'quiet' }}"),
  },
};

/** The same turn in the default appearance. */
export const Cards: Story = { parameters: { appearance: 'card', height: 900, ...showChat('<AgentChat />') } };
