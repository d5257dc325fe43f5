import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { AgentChat, AgentThreadHistory, type ThreadStore } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import { freezeClock } from '../../fixtures/clock';
import { dropFocus, PATIENT } from '../../fixtures/demo';
import { showChat } from '../../fixtures/show-chat';
import { branding, DELETE } from '../billing-agent';
import { memoryThreads, pastThread } from './memory-threads';
import { LATEST, ThreadsApp, type ThreadsAppProps } from './threads-app';

const app = (props: Omit<ThreadsAppProps, 'children'>): { app: typeof props } => ({ app: props });

/**
 * The provider's [threads](?path=/docs/guides-threads--docs), newest first, to open, rename and delete. `AgentChat`
 * has it behind a button in its header. Render it yourself for a sidebar.
 */
const meta = {
  title: 'Chat/AgentThreadHistory',
  component: AgentThreadHistory,
  tags: ['autodocs'],
  decorators: [
    (Story, { parameters }) => (
      <ThreadsApp {...parameters.app}>
        <Story />
      </ThreadsApp>
    ),
  ],
  parameters: {
    controls: { disable: true },
    page: {
      styles: ['threads'],
      keys: [
        ['`Tab`', 'Moves to one row, and on to its Rename and Delete buttons.'],
        ['`↑`, `↓`, `Home`, `End`', 'Move among the rows.'],
        ['`Enter`, `Space`', 'Opens the thread.'],
        ['`Delete`', 'Asks whether to delete the thread.'],
        ['`Escape`', 'Cancels that question.'],
      ],
    },
  },
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta<typeof AgentThreadHistory>;

export default meta;
type Story = StoryObj<typeof meta>;

const reopened: Story['play'] = async ({ canvas }) => {
  await canvas.findByRole('button', { current: true }, PATIENT);
};

const chat = {
  render: () => <AgentChat branding={branding} />,
} satisfies Story;
const THREADS = "threads={indexedDbThreads('app')}";
const LIST_CODE = showChat('<AgentThreadHistory />', THREADS);
const CHAT_CODE = showChat('<AgentChat branding={branding} />', THREADS);

export const Playground: Story = { parameters: { ...LIST_CODE, ...app({ height: 'auto' }) }, play: reopened };

export const Empty: Story = {
  parameters: { ...LIST_CODE, ...app({ height: 'auto', createStore: memoryThreads }) },
  play: async ({ canvas }) => void (await canvas.findByText('No chats yet', {}, PATIENT)),
};

export const Composition: Story = {
  parameters: showChat(
    `<div style={{ display: 'flex', height: '100%' }}>
  <AgentThreadHistory style={{ flex: '0 0 40%', minWidth: 0 }} />
  <AgentChat />
</div>`,
    THREADS,
  ),
  render: () => (
    <div style={{ display: 'flex', height: '100%', borderRadius: 'inherit' }}>
      <AgentThreadHistory
        style={{ flex: '0 0 40%', minWidth: 0, borderInlineEnd: '1px solid var(--page-border)' }}
      />
      <AgentChat />
    </div>
  ),
  play: reopened,
};

/** Press the clock in the header. */
export const InTheHeader: Story = {
  ...chat,
  name: 'In the header',
  parameters: CHAT_CODE,
  async play({ canvas, userEvent }) {
    await canvas.findByText(LATEST, {}, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Chat history' }));
    await canvas.findByRole('button', { current: true }, PATIENT);
  },
};

/** Press a row's Rename button. */
export const Renaming: Story = {
  parameters: { ...LIST_CODE, ...app({ height: 240 }) },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { current: true }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Rename Which plan is Initech on?' }));
    await canvas.findByRole('dialog');
  },
};

/** Press a row's Delete button. It asks first. */
export const Deleting: Story = {
  parameters: { ...LIST_CODE, ...app({ height: 240 }) },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { current: true }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Delete Which plan is Initech on?' }));
    await canvas.findByRole('alertdialog');
  },
};

/** Press New chat or another thread. While a turn is running, the chat asks before it leaves. */
export const Leaving: Story = {
  ...chat,
  parameters: { ...CHAT_CODE, ...app({ createStore: memoryThreads, prompt: DELETE, height: 480 }) },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'New chat' }));
    await canvas.findByRole('alertdialog');
  },
};

function fullStore(): ThreadStore {
  return {
    ...memoryThreads(),
    save: () => Promise.reject(new DOMException('No room.', 'QuotaExceededError')),
  };
}

/** Press Allow. The thread cannot be saved, so the tool does not start, and its card says so. */
export const StoreFull: Story = {
  ...chat,
  name: 'A full store',
  parameters: { ...CHAT_CODE, ...app({ createStore: fullStore, prompt: DELETE, height: 540 }) },
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow' }, PATIENT));
    await waitFor(() => expect(canvasElement).toHaveTextContent('The call did not start here.'), PATIENT);
    await expect(canvas.getByRole('alert')).toHaveTextContent('The storage is full.');
  },
};

/** A store in which another tab answers a question of its own as soon as this one has read the thread. */
function contestedStore(): ThreadStore {
  const store = memoryThreads([pastThread(LATEST, 'Not yet.', 1)]);
  return {
    ...store,
    async load(id) {
      const stored = await store.load(id);
      await store.save(pastThread(LATEST, 'Yes, this morning.', 1), { ifRevision: 1 });
      return stored;
    },
  };
}

/** Send a message. Another tab has changed the thread since this one opened it. */
export const Conflict: Story = {
  ...chat,
  name: 'Changed in another tab',
  parameters: { ...CHAT_CODE, ...app({ createStore: contestedStore, height: 640 }) },
  async play({ canvas, userEvent }) {
    await canvas.findByText(LATEST, {}, PATIENT);
    await userEvent.click(canvas.getByRole('textbox'));
    await userEvent.paste(DELETE);
    await userEvent.keyboard('{Enter}');
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await canvas.findByRole('button', { name: 'Open the latest' });
  },
};

const arabicThreads = (): ThreadStore =>
  memoryThreads([
    pastThread('ما الفواتير المتأخرة؟', 'ثلاث فواتير متأخرة.', 1),
    pastThread('كيف أصدّر الفواتير؟', 'من صفحة التصدير.', 50),
  ]);

export const RightToLeft: Story = {
  name: 'Narrow, right to left',
  globals: { viewport: { value: 'narrow' } },
  parameters: {
    ...showChat('<AgentChat dir="rtl" />', `${THREADS} theme={{ labels: arabic }}`),
    ...app({ createStore: arabicThreads, theme: { labels: arabic }, height: 340 }),
  },
  render: () => <AgentChat dir="rtl" />,
  async play({ canvas, userEvent }) {
    await canvas.findByText('ثلاث فواتير متأخرة.', {}, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: arabic.threadHistory }));
    await canvas.findByRole('button', { current: true }, PATIENT);
  },
};
