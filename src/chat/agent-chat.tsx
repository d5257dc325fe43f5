'use client';

import { forwardRef, useRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { classNames } from '../primitives/class-names';
import { keepFocus } from '../primitives/keep-focus';
import { AnswerAnnouncer } from './answer-announcer';
import type { AgentChatBranding } from './branding';
import { ChatComposer } from './chat-composer';
import { ChatHeader } from './chat-header';
import { ChatLog } from './chat-log';
import { ChatWelcome } from './chat-welcome';
import { MessageList } from './message-list';
import { useAgentState } from './use-binding';
import { useLabels } from '../theme/labels/use-labels';

export interface AgentChatProps extends Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  /** The title, subtitle, description, example prompts and placeholder. */
  branding?: AgentChatBranding;
}

/** A whole chat for the `AgentProvider` above it. It fills its parent. */
export const AgentChat = /* @__PURE__ */ forwardRef<HTMLElement, AgentChatProps>(function AgentChat(
  { branding = {}, className, ...props },
  ref,
): ReactElement {
  const labels = useLabels();
  const isEmpty = useAgentState((agent) => agent.getMessages().length === 0);
  const input = useRef<HTMLTextAreaElement>(null);
  const log = useRef<HTMLDivElement>(null);
  const title = branding.title || labels.chatTitle;

  // On a touch screen, focusing the message box would raise the keyboard over the answer.
  const findHome = (): HTMLElement | null =>
    (globalThis.matchMedia?.('(pointer: coarse)').matches ? log : input).current;

  return (
    <section
      aria-label={title}
      {...props}
      ref={ref}
      className={classNames('tc-scope tc-chat', className)}
      onFocus={(event) => {
        props.onFocus?.(event);
        keepFocus(event, findHome);
      }}
    >
      <ChatHeader title={title} subtitle={branding.subtitle} canReset={!isEmpty} />
      <ChatLog logRef={log}>{isEmpty ? <ChatWelcome branding={branding} /> : <MessageList />}</ChatLog>
      <ChatComposer inputRef={input} placeholder={branding.inputPlaceholder} />
      <AnswerAnnouncer />
    </section>
  );
});
