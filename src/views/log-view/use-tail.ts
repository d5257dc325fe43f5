'use client';

import { useMemo, useState } from 'react';
import { useMasking } from '../../primitives/call-scope';
import { createPen } from './pen';
import { readTail, type Log, type Tail } from './read-log';
import type { Bookmark } from './tail';

/** The last `count` lines of a log, with the secrets of the surrounding call masked. */
export function useTail(log: Log, count: number, revealed: boolean): Tail {
  const { secrets } = useMasking();
  // A bookmark is checked against the text before it is used, so one from a discarded render does no harm.
  const [read] = useState(() => {
    let bookmark: Bookmark | undefined;
    return (...[from, options]: Parameters<typeof readTail>): Tail => {
      const tail = readTail(from, { ...options, createPen, bookmark });
      bookmark = tail.bookmark;
      return tail;
    };
  });
  return useMemo(() => read(log, { count, secrets, revealed }), [read, log, count, secrets, revealed]);
}
