'use client';

import { useMemo, useState } from 'react';
import { hiddenIn, type Reading, type Secrets } from '../../core/values/secrets';

/** Whether the masks in a value are lifted. A press lifts those that are there, so a new secret brings all back. */
export function useReveal(
  value: unknown,
  secrets: Secrets,
  reading?: Reading,
): [revealed: boolean, setRevealed: (revealed: boolean) => void] {
  const [shown, setShown] = useState<ReadonlySet<string>>();
  const revealed = useMemo(
    () => shown !== undefined && hiddenIn(value, secrets, reading).every((secret) => shown.has(secret)),
    [shown, value, secrets, reading],
  );
  if (shown && !revealed) setShown(undefined);
  return [revealed, (next) => setShown(next ? new Set(hiddenIn(value, secrets, reading)) : undefined)];
}
