'use client';

import {
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type Attributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import {
  AgentProvider,
  NoteView,
  useAgentChat,
  type AgentProviderProps,
  type ConversationMessage,
} from 'toolcards';
import { readSlot, writeSlot, type Found } from './save-slot';
import './survive-reload.css';

type Props<Context> = AgentProviderProps<Context> & {
  /** One for each conversation and signed-in user. */
  storageKey: string;
  /** Shown on the server and during hydration, where there is no storage to read. */
  fallback?: ReactNode;
};

const neverChanges = () => (): void => {};

/** An `AgentProvider` whose conversation survives a reload of its tab. */
export function SavedAgentProvider<Context>(props: Props<Context>): ReactElement {
  const inBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return inBrowser ? <Restored key={props.storageKey} {...props} /> : <>{props.fallback}</>;
}

function Restored<Context>(props: Props<Context>): ReactElement {
  const [found] = useState(() => readSlot(props.storageKey, props.transport));
  const saveRef = useRef<(() => void) | null>(null);
  const options: AgentProviderProps<Context> = {
    ...props,
    initialConversation: found.refusal ? undefined : found.text,
    onEvent(event) {
      // This comes before the tool starts, even while React is suspended and runs no effect.
      if (event.type === 'tool_approved') saveRef.current?.();
      props.onEvent?.(event);
    },
  };
  return (
    <AgentProvider<Context> {...(options as AgentProviderProps<Context> & Attributes)}>
      <Saver storageKey={props.storageKey} found={found} saveRef={saveRef} />
      {props.children}
    </AgentProvider>
  );
}

/** Changes with each message and status, but not with each streamed word. */
function outline(messages: ConversationMessage[]): string {
  return messages
    .flatMap((message) => [
      message.id,
      ...(message.role === 'user' ? [] : message.blocks).flatMap((block) =>
        block.type === 'text' ? [] : block.toolCalls.map((call) => call.status),
      ),
    ])
    .join();
}

interface SaverProps {
  storageKey: string;
  found: Found;
  saveRef: { current: (() => void) | null };
}

function Saver({ storageKey, found, saveRef }: SaverProps): ReactElement | null {
  const { messages, isStreaming, exportConversation } = useAgentChat();
  const [refusal, setRefusal] = useState(found.refusal);
  const [failed, setFailed] = useState(false);
  const progress = outline(messages);

  useEffect(() => {
    // A text that was not opened is never overwritten unasked.
    if (refusal) return;
    function save(): void {
      try {
        writeSlot(storageKey, JSON.stringify(exportConversation()));
        setFailed(false);
      } catch {
        setFailed(true);
      }
    }
    save();
    saveRef.current = save;
    // For the words that have streamed in since.
    addEventListener('pagehide', save);
    return () => {
      saveRef.current = null;
      removeEventListener('pagehide', save);
    };
  }, [storageKey, refusal, progress, isStreaming, exportConversation, saveRef]);

  if (refusal) {
    return (
      <Warning text={`${refusal} It is kept, and nothing new is saved until you discard it.`}>
        <button type="button" onClick={() => download(found.text ?? '')}>
          Download
        </button>
        <button type="button" onClick={() => setRefusal(undefined)}>
          Discard
        </button>
      </Warning>
    );
  }
  if (!failed) return null;
  return (
    <Warning text="The browser’s storage is full or blocked, so this conversation will not survive a reload.">
      <button type="button" onClick={() => download(JSON.stringify(exportConversation()))}>
        Download
      </button>
    </Warning>
  );
}

function Warning({ text, children }: { text: string; children: ReactNode }): ReactElement {
  return (
    <NoteView tone="warning" role="alert" className="save-warning">
      {text}
      <div className="save-warning-actions">{children}</div>
    </NoteView>
  );
}

function download(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: 'conversation.json' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
