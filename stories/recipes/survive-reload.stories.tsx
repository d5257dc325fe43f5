import type { Meta, StoryObj } from '@storybook/react';
import { IconRefresh } from '@tabler/icons-react';
import { useEffect, useState, type ReactElement } from 'react';
import { expect, spyOn } from 'storybook/test';
import { useAgentChat } from 'toolcards';
import { freezeClock } from '../fixtures/clock';
import { demoModel, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import { IS_VISITOR } from '../../.storybook/visitor';
import { Messages } from '../provider/examples/chat';
import { api } from './api';
import { allow, callThenAnswer, expectUncut } from './checks';
import { sendEmail } from './email';
import { Mirrored } from './mirrored';
import { SavedAgentProvider } from './survive-reload';
import code from './survive-reload?raw';

export default {
  title: 'Recipes/Survive a reload',
  parameters: showCode(code),
} satisfies Meta;

const PROMPT = 'Chase the overdue invoice.';
const DONE = 'The reminder is sent.';
const email = { to: ['billing@example.com'], subject: 'Invoice 2041', body: 'When can we expect payment?' };
const transport = demoModel(callThenAnswer('send_email', email, DONE));

function Conversation({ onRemount }: { onRemount: () => void }): ReactElement {
  const { threadId, isStreaming, sendMessage, resetConversation } = useAgentChat();
  useEffect(() => {
    if (threadId === null) void sendMessage(PROMPT);
  }, [threadId, sendMessage]);
  return (
    <div className="demo" data-testid={isStreaming ? 'streaming' : 'idle'}>
      <div className="demo-bar">
        <button type="button" onClick={resetConversation} style={{ paddingInline: 0 }}>
          New chat
        </button>
        <button type="button" onClick={onRemount}>
          <IconRefresh size={14} aria-hidden /> Reopen from storage
        </button>
      </div>
      <Messages />
    </div>
  );
}

function App({ storageKey }: { storageKey: string }): ReactElement {
  const [mounts, setMounts] = useState(0);
  return (
    <SavedAgentProvider key={mounts} storageKey={storageKey} transport={transport} tools={[sendEmail]}>
      <Conversation onRemount={() => setMounts(mounts + 1)} />
    </SavedAgentProvider>
  );
}

export const Live: StoryObj = {
  render: () => <App storageKey="recipe-live" />,
  beforeEach() {
    // A visitor keeps their conversation, so that they can really reload it.
    if (!IS_VISITOR) sessionStorage.removeItem('recipe-live');
    return freezeClock();
  },
  afterEach: dropFocus,
  async play(context) {
    const { canvas, canvasElement, userEvent } = context;
    const send = spyOn(api, 'sendEmail');
    const before = await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Reopen from storage' }));
    await expect(canvas.getByRole('button', { name: 'Allow' })).not.toBe(before);
    await allow(context, [email.body]);
    await expectAnswer(canvasElement, DONE);
    await expect(send).toHaveBeenCalledOnce();
  },
};

const NEWER = '{"version":99}';

export const Newer: StoryObj = {
  name: 'A save that cannot be opened',
  render: () => <App storageKey="recipe-newer" />,
  beforeEach: () => sessionStorage.setItem('recipe-newer', NEWER),
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await expect(canvasElement.querySelector('.save-warning')).toHaveTextContent('from a newer toolcards');
    await expect(sessionStorage.getItem('recipe-newer')).toBe(NEWER);
  },
};

export const Narrow: StoryObj = {
  name: 'Narrow, right to left, themed',
  globals: { viewport: { value: 'narrow' } },
  render: () => (
    <Mirrored>
      <App storageKey="recipe-narrow" />
    </Mirrored>
  ),
  beforeEach: () => sessionStorage.setItem('recipe-narrow', NEWER),
  async play({ canvas, canvasElement }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await expectUncut(canvasElement, '.save-warning');
  },
};
