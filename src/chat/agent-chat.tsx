'use client';

import { forwardRef, type ComponentPropsWithoutRef, type ReactElement, type ReactNode } from 'react';
import { classNames } from '../primitives/class-names';
import { useLabels } from '../theme/labels/use-labels';
import type { AgentChatBranding } from './branding';
import { AgentChatHeader } from './header/agent-chat-header';
import { AgentInput } from './input/agent-input';
import { AgentMessageList } from './list/agent-message-list';
import { useBinding } from './use-binding';
import { useKeepFocus } from './use-keep-focus';

export interface AgentChatProps extends Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  /** The title, subtitle, description, example prompts and placeholder. */
  branding?: AgentChatBranding;
  /** Shows Close in the header. */
  onClose?: () => void;
  /** Your own buttons in the header, before Close. */
  headerActions?: ReactNode;
  /** The widest that the messages and the message box get, in pixels. 0 lifts the limit. */
  maxContentWidth?: number;
}

/** A whole chat for the `AgentProvider` above it. It fills its parent. */
export const AgentChat = /* @__PURE__ */ forwardRef<HTMLElement, AgentChatProps>(function AgentChat(
  { branding = {}, onClose, headerActions, maxContentWidth, className, ...props },
  ref,
): ReactElement {
  useBinding('AgentChat');
  const labels = useLabels();
  const onFocus = useKeepFocus(props.onFocus);
  const title = branding.title || labels.chatTitle;

  return (
    <section
      aria-label={title}
      {...props}
      ref={ref}
      className={classNames('tc-scope tc-chat', className)}
      onFocus={onFocus}
    >
      <AgentChatHeader title={title} subtitle={branding.subtitle} actions={headerActions} onClose={onClose} />
      <AgentMessageList branding={branding} maxContentWidth={maxContentWidth} />
      <AgentInput placeholder={branding.inputPlaceholder} maxContentWidth={maxContentWidth} />
    </section>
  );
});
