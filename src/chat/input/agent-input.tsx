'use client';

import { forwardRef, useRef, useSyncExternalStore, type KeyboardEvent, type ReactElement } from 'react';
import { Part, type DivProps } from '../../primitives/part';
import { withContentWidth } from '../content-width';
import { useMountedAs } from '../mounted-parts';
import { useKeepFocus } from '../use-keep-focus';
import { ActionButton } from '../../primitives/action-button';
import { IconArrowUp, IconPlayerStopFilled } from '../icons';
import { useAgentState, useBinding } from '../use-binding';
import { useLabels } from '../../theme/labels/use-labels';

export interface AgentInputProps extends Omit<DivProps, 'children'> {
  placeholder?: string;
  maxContentWidth?: number;
}

// Safari ends a composition before the Enter that confirms it, and marks that key only with this code.
const INPUT_METHOD_KEY_CODE = 229;

/** The message box with Send and Stop. It is no `<form>`, so that a chat may stand inside one. */
export const AgentInput = /* @__PURE__ */ forwardRef<HTMLDivElement, AgentInputProps>(function AgentInput(
  { placeholder, maxContentWidth, style, ...props },
  ref,
): ReactElement {
  const inputRef = useRef<HTMLTextAreaElement>(null);
  const onFocus = useKeepFocus(props.onFocus);
  useMountedAs('input', inputRef);
  const labels = useLabels();
  const { agent, composer } = useBinding('AgentInput');
  const draft = useSyncExternalStore(composer.subscribe, composer.getValue, composer.getValue);
  const isStreaming = useAgentState((agent) => agent.getIsStreaming());
  const canSend = draft.trim() !== '';

  function send(): void {
    if (canSend) void composer.send(draft.trimEnd());
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    if (event.nativeEvent.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE) return;
    event.preventDefault();
    send();
  }

  return (
    <Part
      role="form"
      aria-label={labels.messageInput}
      {...props}
      ref={ref}
      base="tc-chat-composer"
      style={withContentWidth(maxContentWidth, style)}
      onFocus={onFocus}
    >
      <textarea
        ref={inputRef}
        className="tc-input"
        aria-label={labels.messageInput}
        placeholder={placeholder ?? labels.messagePlaceholder}
        // An empty box would turn left to right, and take its placeholder along.
        dir={draft ? 'auto' : undefined}
        // For a browser without `field-sizing`.
        rows={draft.split('\n').length}
        enterKeyHint="send"
        value={draft}
        onChange={(event) => composer.setValue(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      {isStreaming && (
        <ActionButton aria-label={labels.stop} title={labels.stop} onPress={agent.stopGeneration}>
          <IconPlayerStopFilled />
        </ActionButton>
      )}
      {(canSend || !isStreaming) && (
        <ActionButton
          variant="primary"
          aria-label={labels.send}
          title={labels.send}
          busy={!canSend}
          onPress={send}
        >
          <IconArrowUp />
        </ActionButton>
      )}
    </Part>
  );
});
