import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import {
  AgentProvider,
  useAgentChat,
  useAgentThreads,
  type AgentThemeConfig,
  type ThreadStore,
} from 'toolcards';
import { demoModel } from '../../fixtures/demo';
import { billingScript, tools } from '../billing-agent';
import { memoryThreads, pastThread } from './memory-threads';

export const LATEST = 'Has Globex paid yet?';

function billingThreads(): ThreadStore {
  return memoryThreads([
    pastThread(LATEST, 'Not yet. `inv_2038` is 21 days late.', 1),
    pastThread('Which plan is Initech on?', 'Initech is on **Team**, billed monthly.', 3),
    pastThread('Why was the December invoice for Umbrella higher than usual?', 'It added twelve seats.', 50),
    pastThread('Total refunds last quarter', 'Refunds came to **€3,120.00**.', 900),
  ]);
}

const transport = demoModel(billingScript);

/** Sends `prompt` into an empty chat, once it is known that no thread reopens. */
export function FirstMessage({ prompt }: { prompt: string }): null {
  const { isLoading } = useAgentThreads();
  const { sendMessage, exportConversation } = useAgentChat();
  useEffect(() => {
    if (!isLoading && exportConversation().threadId === null) void sendMessage(prompt);
  }, [isLoading, prompt, sendMessage, exportConversation]);
  return null;
}

export interface ThreadsAppProps {
  createStore?: () => ThreadStore;
  prompt?: string;
  theme?: AgentThemeConfig;
  height?: number | 'auto';
  children: ReactNode;
}

/** The app around a chat with threads: a provider, and a box to fill. */
export function ThreadsApp({
  createStore = billingThreads,
  prompt,
  theme,
  height = 420,
  children,
}: ThreadsAppProps): ReactElement {
  const [store] = useState(createStore);
  return (
    <AgentProvider transport={transport} tools={tools} theme={theme} threads={store}>
      <div style={{ height, border: '1px solid var(--page-border)', borderRadius: 14 }}>{children}</div>
      {prompt && <FirstMessage prompt={prompt} />}
    </AgentProvider>
  );
}
