import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor, within } from 'storybook/test';
import { AgentChat } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import { freezeClock, stall } from '../fixtures/clock';
import { demoModel, dropFocus, PATIENT, showCode } from '../fixtures/demo';
import { showChat } from '../fixtures/show-chat';
import { billingScript, branding, DELETE, EXPORT, OVERDUE } from './billing-agent';
import { PLAYS_IN_DOCS, stagedPress } from '../fixtures/staged-press';
import { ChatPanel, type ChatPanelProps } from './chat-panel';
import { Assistant as Closable } from './examples/closable';
import closableCode from './examples/closable?raw';
import { Assistant as Routed } from './examples/own-components';
import routedCode from './examples/own-components?raw';
import { AskPage } from './examples/rearranged';
import rearrangedCode from './examples/rearranged?raw';
import { mixedFiles, pickyModel } from './picky-agent';
import { chartFile, drawChart, haltingModel, SPIKE, thinkingModel } from './thinking-agent';

const meta = {
  title: 'Chat/AgentChat',
  component: AgentChat,
  args: { branding },
  decorators: [
    (Story, { parameters }) => (
      <ChatPanel {...parameters.panel}>
        <Story />
      </ChatPanel>
    ),
  ],
  parameters: { ...showChat('<AgentChat branding={branding} />'), controls: { disable: true } },
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta<typeof AgentChat>;

export default meta;
type Story = StoryObj<typeof meta>;

const logOf = (root: HTMLElement): HTMLElement => within(root).getByRole('log');

/** Waits until the chat shows `words` and has followed them to its end. */
function comesToRest(root: HTMLElement, words: string, stillRuns = false): Promise<void> {
  return waitFor(async () => {
    const log = logOf(root);
    const stop = within(root).queryByTitle(new RegExp(`^(Stop|${arabic.stop})$`));
    await expect(log).toHaveTextContent(words);
    await expect(stop !== null).toBe(stillRuns);
    await expect(log.scrollHeight - log.clientHeight - log.scrollTop).toBeLessThan(2);
    // The last pixel depends on timing, and would show in a screenshot.
    log.scrollTop = log.scrollHeight;
  }, PATIENT);
}

function showing(words: string, panel: Omit<ChatPanelProps, 'children'>, stillRuns = false): Story {
  return { parameters: { panel }, play: ({ canvasElement }) => comesToRest(canvasElement, words, stillRuns) };
}

/** Press a prompt. The model is a script, and everything else is real. */
export const Welcome: Story = {};

export const WithoutBranding: Story = {
  name: 'Without branding',
  args: { branding: undefined },
  parameters: { ...showChat('<AgentChat />'), panel: { height: 320 } },
};

/** The calls of one step share a row. */
export const Conversation: Story = { ...showing('looks like a duplicate.', { prompts: [OVERDUE] }) };

/** The turn waits for you. Stop, or another message, ends it with nothing run. */
export const Approval: Story = { ...showing('Allow', { prompts: [OVERDUE, DELETE], height: 720 }, true) };

/** An edit takes back all that follows its message. */
export const Editing: Story = {
  tags: ['staged'],
  parameters: { panel: { prompts: [OVERDUE, DELETE], height: 820 } },
  async play({ canvas, canvasElement, userEvent }) {
    await comesToRest(canvasElement, 'Allow', true);
    await userEvent.click(canvas.getAllByRole('button', { name: 'Edit message' })[0] as HTMLElement);
    await userEvent.click(canvas.getByRole('button', { name: 'Regenerate' }));
    await expect(canvas.getAllByText('Later messages will be removed.')).toHaveLength(2);
  },
};

/** A call that may have changed something keeps its card, and does not run again. */
export const Regenerated: Story = {
  tags: ['staged'],
  parameters: { ...PLAYS_IN_DOCS, panel: { prompts: [OVERDUE] } },
  async play(context) {
    await comesToRest(context.canvasElement, 'looks like a duplicate.');
    await stagedPress(context, 'Regenerate');
    await comesToRest(context.canvasElement, 'from an earlier answer');
  },
};

export const Markdown: Story = { ...showing('has every option.', { prompts: [EXPORT], height: 640 }) };

const WITH_FILES = showChat('<AgentChat branding={branding} attachments />');

/** The model reasons before each step, and its calls still form one group. Press the reasoning to open it. */
export const Reasoning: Story = {
  ...showing('neither invoice.', {}),
  args: { attachments: true },
  parameters: {
    ...WITH_FILES,
    panel: { prompts: [SPIKE], getFiles: () => [chartFile()], transport: thinkingModel, height: 480 },
  },
};

export const ReasoningOpen: Story = {
  ...Reasoning,
  tags: ['staged'],
  name: 'Reasoning, open',
  async play({ canvas, canvasElement, userEvent }) {
    await comesToRest(canvasElement, 'neither invoice.');
    await userEvent.click(canvas.getByRole('button', { name: 'Thought for 4 s' }));
    await canvas.findByText('one customer');
  },
};

export const Thinking: Story = {
  ...showing(
    'Thinking…',
    {
      prompts: [SPIKE],
      transport: haltingModel({ type: 'reasoning', delta: 'Which weeks are meant?' }),
      height: 280,
    },
    true,
  ),
};

/**
 * Attach files with the paperclip, or paste or drop them. Only those of the wrong type or size are refused.
 */
export const Attachments: Story = {
  tags: ['staged'],
  args: { attachments: true },
  parameters: { ...WITH_FILES, panel: { height: 480 } },
  async play({ canvas, userEvent }) {
    const clipboard = new DataTransfer();
    clipboard.items.add(chartFile());
    clipboard.items.add(new File(['id,amount\n'.repeat(840)], 'invoices.csv', { type: 'text/csv' }));
    clipboard.items.add(new File(['PK'], 'backup.zip', { type: 'application/zip' }));
    await userEvent.click(canvas.getByRole('textbox'));
    await userEvent.paste(SPIKE);
    await userEvent.paste(clipboard);
    await expect(await canvas.findByRole('alert')).toHaveTextContent('backup.zip');
  },
};

/** A chip says when its file was converted or left out. This model cannot read pictures. */
export const LeftOut: Story = {
  name: 'A file left out',
  ...showing('cannot read pictures', {
    prompts: ['Do these agree?'],
    getFiles: mixedFiles,
    transport: pickyModel,
    height: 420,
  }),
};

/** An answer shows the model's files and sources. A remote file loads only when the person asks for it. */
export const FilesAndSources: Story = {
  name: 'Files and sources',
  ...showing('Payment terms', {
    prompts: ['Chart the overdue invoices'],
    transport: demoModel(() => ({
      text: 'Here they are, week by week.',
      files: [{ mediaType: 'image/png', url: drawChart(), name: 'by-week.png' }],
      sources: [{ title: 'Payment terms', sourceUrl: 'https://example.com/terms' }],
    })),
    height: 520,
  }),
};

/** An answer that was stopped, or cut by a reload, says so. */
export const Stopped: Story = {
  ...showing('Continue', {
    prompts: [OVERDUE],
    transport: haltingModel(
      { type: 'text', delta: 'Three invoices are overdue, and the oldest' },
      ' is 21 days late.',
    ),
    stopsEarly: true,
    height: 340,
  }),
};

/** Close and open it: the provider keeps the conversation and the draft. */
export const HeaderActions: Story = {
  name: 'Header actions',
  ...showing('looks like a duplicate.', {}),
  render: () => <Closable />,
  parameters: { ...showCode(closableCode), panel: { prompts: [OVERDUE], height: 520 } },
};

/** With a `Link` of your own, the model may link into your app. */
export const OwnComponents: Story = {
  name: 'Own components',
  ...showing('billing settings', {}),
  render: () => <Routed />,
  parameters: {
    ...showCode(routedCode),
    panel: {
      prompts: ['Where do I change the due date?'],
      transport: demoModel(() => 'That is in your [billing settings](/settings/billing).'),
      height: 300,
    },
  },
};

/** You can arrange the chat's parts in another order. */
export const Rearranged: Story = {
  ...showing('looks like a duplicate.', {}),
  render: () => <AskPage />,
  parameters: { ...showCode(rearrangedCode), panel: { prompts: [OVERDUE], height: 520 } },
};

const UNTRUSTED = `HTML stays text: <img src="x" onerror="alert(1)">

This [script](javascript:alert(1)) is no link.

An image waits for a click: ![Revenue by month](https://example.com/chart.png)`;

export const UntrustedText: Story = {
  name: 'Untrusted text',
  ...showing('Revenue by month', {
    prompts: ['My **own** words stay as I typed them.'],
    transport: demoModel(() => UNTRUSTED),
    height: 360,
  }),
};

/** The chat shows that it is working before the model's first word, and between its steps. */
export const Working: Story = {
  ...showing('Working…', { prompts: [OVERDUE], transport: demoModel(() => stall()), height: 300 }, true),
};

let requests = 0;

/** Try again asks the model once more. No tool runs again. */
export const FailedRequest: Story = {
  name: 'Failed request',
  ...showing('Try again', {
    prompts: [OVERDUE],
    transport: demoModel((request) => {
      requests = request.messages.length === 1 ? 1 : requests + 1;
      return requests === 2
        ? { error: 'The server answered 429: Too many requests.' }
        : billingScript(request);
    }),
    height: 360,
  }),
};

/** The box grows with its text, up to about seven lines. */
export const LongDraft: Story = {
  tags: ['staged'],
  name: 'Long draft',
  parameters: Working.parameters,
  async play({ canvas, userEvent }) {
    await canvas.findByText('Working…');
    const box = canvas.getByRole('textbox');
    await userEvent.click(box);
    await userEvent.paste('Leave out these two:\ninv_2040\ninv_2041');
    await expect(box.scrollHeight).toBe(box.clientHeight);
  },
};

export const ScrolledUp: Story = {
  tags: ['staged'],
  name: 'Scrolled up',
  parameters: { panel: { prompts: [OVERDUE, EXPORT], height: 460 } },
  async play(context) {
    await comesToRest(context.canvasElement, 'has every option.');
    const log = logOf(context.canvasElement);
    log.dispatchEvent(new WheelEvent('wheel', { deltaY: -1 }));
    log.scrollTop = 0;
    await context.canvas.findByRole('button', { name: 'Scroll to the latest message' });
  },
};

const themed = showing('looks like a duplicate.', {
  prompts: [OVERDUE],
  theme: { accentColor: '#0d9488', radius: 'pill', density: 'compact' },
  height: 440,
});

export const Themed: Story = {
  ...themed,
  parameters: {
    ...themed.parameters,
    ...showChat(
      '<AgentChat branding={branding} />',
      "theme={{ accentColor: '#0d9488', radius: 'pill', density: 'compact' }}",
    ),
  },
};

export const Narrow: Story = {
  ...showing('Allow', { prompts: [OVERDUE, DELETE], height: 820 }, true),
  globals: { viewport: { value: 'narrow' } },
};

const inArabic = showing('its own direction.', {
  prompts: ['ما الفواتير المتأخرة؟'],
  theme: { labels: arabic },
  transport: demoModel(
    () =>
      'هناك **فاتورتان** متأخرتان:\n\n- الفاتورة `inv_2038`\n- الفاتورة `inv_2040`\n\nEach block takes its own direction.',
  ),
  height: 380,
});

export const RightToLeft: Story = {
  name: 'Right to left',
  ...inArabic,
  parameters: {
    ...inArabic.parameters,
    ...showChat('<AgentChat dir="rtl" lang="ar" />', 'theme={{ labels: arabic }}'),
  },
  args: {
    branding: undefined,
    dir: 'rtl',
    lang: 'ar',
    style: { fontFamily: 'Inter, "IBM Plex Sans Arabic", sans-serif' },
  },
};

/** The tests turn forced colours on. To see it here, turn on your system's contrast theme. */
export const ForcedColors: Story = {
  name: 'Forced colours',
  ...Approval,
  parameters: { ...Approval.parameters, chromatic: { forcedColors: 'active' } },
};
