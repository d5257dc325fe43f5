import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import {
  AgentProvider,
  useAgentChat,
  type AgentThemeConfig,
  type AgentTool,
  type Transport,
} from 'toolcards';
import { scriptedTransport } from 'toolcards/transports';
import { demoModel } from '../fixtures/demo';
import { billingScript, tools as billingTools } from './billing-agent';

export interface ChatPanelProps {
  /** Sent one after another on mount, since a docs page runs no `play`. */
  prompts?: readonly string[];
  /** Makes the files that go with each prompt. */
  getFiles?: () => File[];
  /** Stops the answer once it has begun. */
  stopsEarly?: boolean;
  transport?: Transport;
  tools?: AgentTool[];
  theme?: AgentThemeConfig;
  height?: number;
  children: ReactNode;
}

const NO_PROMPTS: string[] = [];

// Its answers are long, and under test nobody watches them arrive.
const billingModel = (import.meta.env.MODE === 'test' ? scriptedTransport : demoModel)(billingScript);

function StopOnce(): null {
  const { messages, stopGeneration } = useAgentChat();
  const hasBegun = messages.length > 1;
  const isDone = useRef(false);
  useEffect(() => {
    if (!hasBegun || isDone.current) return;
    isDone.current = true;
    stopGeneration();
  }, [hasBegun, stopGeneration]);
  return null;
}

function Opening({ prompts = NO_PROMPTS, getFiles }: Pick<ChatPanelProps, 'prompts' | 'getFiles'>): null {
  const { sendMessage } = useAgentChat();
  useEffect(() => {
    let isMounted = true;
    void (async () => {
      for (const prompt of prompts) if (isMounted) await sendMessage(prompt, { files: getFiles?.() });
    })();
    return () => {
      isMounted = false;
    };
  }, [prompts, getFiles, sendMessage]);
  return null;
}

/** The app around a chat: a provider, and a box for the chat to fill. */
export function ChatPanel({
  prompts,
  getFiles,
  stopsEarly,
  transport = billingModel,
  tools = billingTools,
  theme,
  height = 560,
  children,
}: ChatPanelProps): ReactElement {
  return (
    <AgentProvider transport={transport} tools={tools} theme={theme}>
      <div style={{ height, border: '1px solid var(--page-border)', borderRadius: 14 }}>{children}</div>
      <Opening prompts={prompts} getFiles={getFiles} />
      {stopsEarly && <StopOnce />}
    </AgentProvider>
  );
}
