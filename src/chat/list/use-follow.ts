'use client';

import {
  useCallback,
  useEffect,
  useRef,
  type DOMAttributes,
  type KeyboardEvent,
  type SyntheticEvent,
} from 'react';
import { useStickToBottom, type StickToBottomInstance } from 'use-stick-to-bottom';
import { useClientLayoutEffect } from '../../primitives/use-client-layout-effect';
import { useAgentState, useBinding } from '../use-binding';
import { hasLeapt, positionAtEnd, type Position } from './leap';

interface Follow extends Pick<StickToBottomInstance, 'scrollRef'> {
  contentRef: StickToBottomInstance['contentRef'] | undefined;
  /** For the element that scrolls. */
  handlers: DOMAttributes<HTMLElement>;
  isAway: boolean;
  follow: () => void;
}

/** How long after a key, touch or press a scroll still counts as the person's. */
const GESTURE_MS = 1000;
const AT_END_PX = 4;

/** Keeps the end of the conversation in view until the person scrolls up, and again from their next message. */
export function useFollow(): Follow {
  const { agent } = useBinding();
  const questionId = useAgentState(
    (agent) => agent.getMessages().findLast(({ role }) => role === 'user')?.id,
  );
  const last = useRef({ gestureAt: -Infinity, isForEnd: false });
  const position = useRef<Position>({ top: 0 });
  // Never animated: a card's Allow must not glide under the pointer.
  const { scrollRef, contentRef, scrollToBottom, stopScroll, isAtBottom, state } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
    // A leap's scroll event may come a frame after the library's next move.
    targetScrollTop: (end, { scrollElement: log }) => (hasLeapt(log, position.current) ? log.scrollTop : end),
  });
  const follow = useCallback(() => {
    last.current.gestureAt = -Infinity;
    void scrollToBottom('instant');
  }, [scrollToBottom]);

  useClientLayoutEffect(() => {
    // The library waits a frame, which would show the top of a restored conversation first.
    // jsdom has no `scrollTo`.
    scrollRef.current?.scrollTo?.({
      top: questionId ? scrollRef.current.scrollHeight : 0,
      behavior: 'instant',
    });
    if (scrollRef.current) position.current = positionAtEnd(scrollRef.current);
    // A welcome that does not fit is read from its top.
    if (questionId) follow();
    else stopScroll();
  }, [questionId, follow, stopScroll, scrollRef]);

  // The library follows a frame late, never under a test's frozen clock, and not when a growing message box
  // shrinks the log.
  useEffect(() => {
    const log = scrollRef.current;
    if (!log || !contentRef.current) return;
    const observer = new ResizeObserver(() => {
      // A pressed pointer is selecting text, or about to press a button.
      if (!state.isAtBottom || log.matches(':active')) return;
      if (hasLeapt(log, position.current)) return stopScroll();
      log.scrollTo({ top: state.targetScrollTop, behavior: 'instant' });
      position.current = positionAtEnd(log);
    });
    observer.observe(log);
    observer.observe(contentRef.current);
    return () => observer.disconnect();
  }, [scrollRef, contentRef, state, stopScroll]);

  function noteGesture(event: SyntheticEvent): void {
    const { key, metaKey } = event as Partial<KeyboardEvent>;
    last.current.gestureAt = event.timeStamp;
    last.current.isForEnd = key === 'End' || (key === 'ArrowDown' && metaKey === true);
  }

  const handlers: Follow['handlers'] = {
    onKeyDown: noteGesture,
    onPointerDown: noteGesture,
    onTouchMove: noteGesture,
    onWheel: noteGesture,
    // While the content grows the library ignores scroll events, so a fast stream would overrule the person.
    onScroll({ currentTarget: log, timeStamp }) {
      const { scrollTop, scrollHeight, clientHeight } = log;
      const { gestureAt, isForEnd } = last.current;
      const before = position.current;
      const isAtEnd = scrollHeight - clientHeight - scrollTop <= AT_END_PX;
      position.current = isAtEnd ? positionAtEnd(log) : { ...before, top: scrollTop };
      if (hasLeapt(log, before)) return stopScroll();
      if (timeStamp - gestureAt > GESTURE_MS) return;
      if (scrollTop < before.top && !isAtEnd) stopScroll();
      // The browser glides to where the end was, but the batches that it passes take their real heights.
      if (scrollTop > before.top && (isAtEnd || isForEnd)) void scrollToBottom('instant');
    },
    onClickCapture({ target }) {
      // Pressing a button is no scroll, though the log does move up when Allow or Deny closes its card.
      if ((target as Element).closest('button')) last.current.gestureAt = -Infinity;
      // Following a card as it opens would push its header out of view.
      if (!agent.getIsStreaming() && (target as Element).closest('[aria-expanded="false"]')) stopScroll();
    },
  };

  return {
    scrollRef,
    // The library observes its content, and jsdom has no `ResizeObserver`.
    contentRef: typeof ResizeObserver === 'undefined' ? undefined : contentRef,
    handlers,
    isAway: !isAtBottom && questionId !== undefined,
    follow,
  };
}
