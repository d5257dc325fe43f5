import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { AgentPanel } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import { freezeClock } from '../fixtures/clock';
import { dropFocus, PATIENT } from '../fixtures/demo';
import { showChat } from '../fixtures/show-chat';
import { branding, OVERDUE } from './billing-agent';
import { ChatPanel } from './chat-panel';
import { PanelPage } from './panel-page';

const meta = {
  title: 'Chat/AgentPanel',
  component: AgentPanel,
  args: { open: true, onClose: () => {}, branding },
  render: ({ onClose: _onClose, ...args }, { parameters }) => (
    <ChatPanel height={620} {...parameters.panel}>
      <PanelPage {...args} words={parameters.words} />
    </ChatPanel>
  ),
  parameters: {
    ...showChat('<AgentPanel open={open} onClose={() => setOpen(false)} top={48} branding={branding} />'),
    controls: { disable: true },
    frame: { width: 860 },
  },
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta<typeof AgentPanel>;

export default meta;
type Story = StoryObj<typeof meta>;

/** The page beside the panel stays usable. */
export const Open: Story = {
  parameters: { panel: { prompts: [OVERDUE] } },
  play: ({ canvas }) =>
    waitFor(async () => {
      await expect(canvas.getByRole('log')).toHaveTextContent('looks like a duplicate.');
      await expect(canvas.queryByTitle('Stop')).toBeNull();
    }, PATIENT),
};

/** Press Assistant. */
export const Closed: Story = { args: { open: false }, parameters: { panel: { height: 420 } } };

/** Up to 640 px the panel fills the screen. */
export const Phone: Story = { globals: { viewport: { value: 'narrow' } } };

export const RightToLeft: Story = {
  name: 'Right to left',
  args: { branding: undefined, dir: 'rtl', lang: 'ar', width: 380 },
  parameters: {
    ...showChat(
      '<AgentPanel open={open} onClose={() => setOpen(false)} dir="rtl" lang="ar" />',
      'theme={{ labels: arabic }}',
    ),
    panel: {
      height: 360,
      theme: { labels: arabic, fontFamily: 'Inter, "IBM Plex Sans Arabic", sans-serif' },
    },
    words: { app: 'الفواتير', assistant: 'المساعد', scheme: 'فاتح أو داكن', note: 'ملاحظة للعميل' },
  },
};
