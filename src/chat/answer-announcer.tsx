'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { CLEAR_MS, HIDDEN } from '../cards/announcer/live-region';
import { watchAnswers } from './answer-feed';
import { useBinding } from './use-binding';

/** Reads each finished answer to a screen reader, once. */
export function AnswerAnnouncer(): ReactElement {
  const { agent } = useBinding();
  const [said, setSaid] = useState<readonly string[]>([]);

  useEffect(() => {
    const add = (words: string): void => setSaid((earlier) => [...earlier, words]);
    return watchAnswers(agent, add, () => setSaid([]));
  }, [agent]);
  useEffect(() => {
    if (said.length === 0) return;
    const timer = setTimeout(setSaid, CLEAR_MS, []);
    return () => clearTimeout(timer);
  }, [said]);

  // Only what is added is spoken, so two answers close together are both heard.
  return (
    <div aria-live="polite" style={HIDDEN}>
      {said.map((words, index) => (
        <div key={index}>{words}</div>
      ))}
    </div>
  );
}
