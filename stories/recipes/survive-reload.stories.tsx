import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { IconRefresh } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { expect, spyOn, waitFor } from 'storybook/test';
import { AgentChat, AgentProvider, indexedDbThreads, ToolCardTheme } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import { IS_VISITOR } from '../../.storybook/visitor';
import { FirstMessage } from '../chat/threads/threads-app';
import { freezeClock } from '../fixtures/clock';
import { demoModel, dropFocus, PATIENT } from '../fixtures/demo';
import { callsOfTurn, setback } from '../fixtures/script';
import { showChat } from '../fixtures/show-chat';
import { api } from './api';
import { allow, expectUncut } from './checks';
import { sendEmail } from './email';
import { Mirrored } from './mirrored';

export default {
  title: 'Recipes/Survive a reload',
  parameters: showChat('<AgentChat />', "threads={indexedDbThreads('app')}"),
} satisfies Meta;

const PROMPT = 'Chase the overdue invoice.';
const DONE = 'I sent “Invoice 2041”.';
const email = { to: ['billing@example.com'], subject: 'Invoice 2041', body: 'When can we expect payment?' };
const transport = demoModel((request) => {
  const [call] = callsOfTurn(request);
  if (call?.status === 'denied') return 'Understood. Nothing was done.';
  if (call) return setback([call]) ?? `I sent “${call.input.subject}”.`;
  return request.messages.length === 1
    ? { toolCalls: [{ name: 'send_email', input: email }] }
    : 'I am a script, and know only that reminder. Your message is saved too: reload to see.';
});

function App({ name, prompt, height }: { name: string; prompt?: string; height: number }): ReactElement {
  const [mounts, setMounts] = useState(0);
  return (
    <div className="demo">
      <div className="demo-bar">
        Saved in this browser
        <button type="button" onClick={() => setMounts(mounts + 1)}>
          <IconRefresh size={14} aria-hidden /> Reopen from storage
        </button>
      </div>
      <AgentProvider key={mounts} transport={transport} tools={[sendEmail]} threads={indexedDbThreads(name)}>
        <div style={{ height, border: '1px solid var(--page-border)', borderRadius: 14 }}>
          <AgentChat />
        </div>
        {prompt && <FirstMessage prompt={prompt} />}
      </AgentProvider>
    </div>
  );
}

async function empty(name: string): Promise<void> {
  const store = indexedDbThreads(name);
  for (const { id } of await store.list()) await store.remove(id);
}

export const Live: StoryObj = {
  render: () => <App name="recipe-live" prompt={PROMPT} height={440} />,
  async beforeEach() {
    // A visitor keeps their conversation, so that they can really reload it.
    if (!IS_VISITOR) await empty('recipe-live');
    return freezeClock();
  },
  afterEach: dropFocus,
  async play(context) {
    const { canvas, userEvent } = context;
    const send = spyOn(api, 'sendEmail');
    const before = await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Reopen from storage' }));
    await expect(await canvas.findByRole('button', { name: 'Allow' }, PATIENT)).not.toBe(before);
    await allow(context, [email.body]);
    await canvas.findByText(DONE, {}, PATIENT);
    await waitFor(() => expect(canvas.queryByRole('button', { name: 'Stop' })).toBeNull(), PATIENT);
    await expect(send).toHaveBeenCalledOnce();
  },
};

const NEWER = { version: 99, threadId: 'newer', messages: [] };

async function storeNewer(name: string): Promise<void> {
  await empty(name);
  const thread = { id: 'newer', title: PROMPT, updatedAt: Date.now(), conversation: NEWER };
  await indexedDbThreads(name).save(thread, { ifRevision: undefined });
}

export const Newer: StoryObj = {
  name: 'A save that cannot be opened',
  render: () => <App name="recipe-newer" height={320} />,
  beforeEach: () => storeNewer('recipe-newer'),
  async play({ canvas }) {
    await expect(await canvas.findByRole('alert', {}, PATIENT)).toHaveTextContent('from a newer version');
    await expect((await indexedDbThreads('recipe-newer').load('newer'))?.conversation).toEqual(NEWER);
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <ToolCardTheme labels={arabic}>
        <App name="recipe-narrow" height={400} />
      </ToolCardTheme>
    </Mirrored>
  ),
  beforeEach: () => storeNewer('recipe-narrow'),
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('alert', {}, PATIENT);
    await expectUncut(canvasElement, '.tc-thread-notice');
  },
};
