'use client';

import { useImperativeHandle, type ReactElement, type ReactNode, type Ref } from 'react';
import { IconArrowDown } from './icons';
import { useLabels } from '../theme/labels/use-labels';
import { useFollow } from './use-follow';

interface ChatLogProps {
  logRef: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** The part that scrolls, and the way back to its end. */
export function ChatLog({ logRef, children }: ChatLogProps): ReactElement {
  const labels = useLabels();
  const { scrollRef, contentRef, handlers, isAway, follow } = useFollow();
  useImperativeHandle(logRef, () => scrollRef.current as HTMLDivElement, [scrollRef]);

  function returnToEnd(): void {
    scrollRef.current?.focus({ preventScroll: true });
    follow();
  }

  return (
    <>
      <div
        ref={scrollRef}
        className="tc-chat-log"
        role="log"
        aria-label={labels.conversation}
        // A log would read out every token. `AnswerAnnouncer` speaks for it.
        aria-live="off"
        tabIndex={0}
        {...handlers}
      >
        <div ref={contentRef} className="tc-chat-messages">
          {children}
        </div>
      </div>
      {isAway && (
        <button
          type="button"
          className="tc-button tc-chat-latest"
          aria-label={labels.scrollToLatest}
          title={labels.scrollToLatest}
          onClick={returnToEnd}
        >
          <IconArrowDown />
        </button>
      )}
    </>
  );
}
