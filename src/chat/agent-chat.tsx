'use client';

import { forwardRef, type ComponentPropsWithoutRef, type ReactElement, type ReactNode } from 'react';
import type { AttachmentOptions } from '../core/attachments';
import { useClasses } from '../primitives/class-names';
import { CHAT_LABELS } from '../theme/labels/chat';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { nameOf, type AgentChatBranding } from './branding';
import type { AgentChatComponents } from './components';
import { AgentChatHeader, type AgentChatHeaderProps } from './header/agent-chat-header';
import { AgentInput } from './input/agent-input';
import { AgentMessageList } from './list/agent-message-list';
import { Slots, useSlots } from './slots';
import { useBinding } from './use-binding';
import { useKeepFocus } from './use-keep-focus';

export interface AgentChatProps extends Omit<ComponentPropsWithoutRef<'section'>, 'children'> {
  /** The title, subtitle, description, example prompts and placeholder. */
  branding?: AgentChatBranding;
  /** Lets the person attach files: `true` for the default types and size, or your own `accept` and `maxBytes`. */
  attachments?: AttachmentOptions;
  /** Your own `Link`, `Code`, `Message`, `Header` or `Welcome`. */
  components?: AgentChatComponents;
  /** Shows Close in the header. */
  onClose?: () => void;
  /** Your own buttons in the header, before Close. */
  headerActions?: ReactNode;
  /** The widest that the messages and the message box get, in pixels. 0 lifts the limit. */
  maxContentWidth?: number;
}

function ChosenHeader(props: AgentChatHeaderProps): ReactElement {
  const { Header = AgentChatHeader } = useSlots();
  return <Header {...props} />;
}

/** A whole chat for the `AgentProvider` above it. It fills its parent. */
export const AgentChat = /* @__PURE__ */ forwardRef<HTMLElement, AgentChatProps>(function AgentChat(
  { branding = {}, attachments, components, onClose, headerActions, maxContentWidth, className, ...props },
  ref,
): ReactElement {
  useBinding('AgentChat');
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();
  const onFocus = useKeepFocus(props.onFocus);

  return (
    <section
      aria-label={nameOf(branding, labels)}
      {...props}
      ref={ref}
      className={classes('tc-scope tc-chat', className)}
      onFocus={onFocus}
    >
      <Slots components={components}>
        <ChosenHeader title={branding.title || labels.chatTitle} actions={headerActions} onClose={onClose} />
        <AgentMessageList branding={branding} maxContentWidth={maxContentWidth} />
      </Slots>
      <AgentInput
        attachments={attachments}
        placeholder={branding.inputPlaceholder}
        maxContentWidth={maxContentWidth}
      />
    </section>
  );
});
