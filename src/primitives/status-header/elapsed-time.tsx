'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { formatDuration } from '../../theme/format';
import { useClasses } from '../class-names';

/** A header leaves out a shorter time, which would tell a person nothing. */
export const NOTICEABLE_MS = 100;

/** The whole seconds since `since`. It starts empty to match a server's markup, and each tick renders only this part. */
export function ElapsedTime({ since, locale }: { since: number; locale: string }): ReactElement | null {
  const classes = useClasses();
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const tick = (): void => setSeconds(Math.floor((Date.now() - since) / 1000));
    // The timer fires several times a second, because one that fires late would otherwise skip a number.
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [since]);

  // Screen readers do not get the count, because they repeat a focused button's name whenever it changes.
  return seconds > 0 ? (
    <bdi className={classes('tc-header-detail', 'tc-header-time')} aria-hidden>
      {formatDuration(seconds * 1000, locale, 0)}
    </bdi>
  ) : null;
}
