'use client';

import { forwardRef, useCallback, useRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { classNames } from '../primitives/class-names';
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

  // Each of the chat's buttons goes away once pressed, so it first hands the focus on.
  const keepFocus = useCallback(() => {
    // On a touch screen, focusing the box would raise the keyboard over the answer.
    const staysDown = matchMedia('(pointer: coarse)').matches && !input.current?.matches(':focus');
    (staysDown ? log : input).current?.focus({ preventScroll: true });
  }, []);

  return (
    <section aria-label={title} {...props} ref={ref} className={classNames('tc-scope tc-chat', className)}>
      <ChatHeader title={title} subtitle={branding.subtitle} canReset={!isEmpty} keepFocus={keepFocus} />
      <ChatLog logRef={log}>
        {isEmpty ? (
          <ChatWelcome branding={branding} keepFocus={keepFocus} />
        ) : (
          <MessageList keepFocus={keepFocus} />
        )}
      </ChatLog>
      <ChatComposer inputRef={input} placeholder={branding.inputPlaceholder} keepFocus={keepFocus} />
      <AnswerAnnouncer />
    </section>
  );
});
