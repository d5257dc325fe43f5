'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { formatDuration } from '../../theme/format';

/** Whole seconds since `since`. It starts empty, as a server renders it, and a tick renders nothing else. */
export function ElapsedTime({ since, locale }: { since: number; locale: string }): ReactElement | null {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const tick = (): void => setSeconds(Math.floor((Date.now() - since) / 1000));
    // Faster than the display, or a late timer would skip a second.
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [since]);

  // Hidden, since a screen reader repeats a focused button's name whenever it changes.
  return seconds > 0 ? (
    <bdi className="tc-header-detail" aria-hidden>
      {formatDuration(seconds * 1000, locale, 0)}
    </bdi>
  ) : null;
}
