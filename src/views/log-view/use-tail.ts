'use client';

import { useMemo, useState } from 'react';
import { useMasking } from '../../primitives/call-scope';
import type { Pen } from './pen';
import { createLogReader, type Log, type Tail } from './read-log';

interface TailOptions {
  count: number;
  revealed?: boolean;
  createPen?: () => Pen;
}

/** The last `count` lines of a log, with the secrets of the surrounding call masked. */
export function useTail(
  { text, droppedLines, unfinished }: Log,
  { count, revealed, createPen }: TailOptions,
): Tail {
  const { secrets } = useMasking();
  // A reader checks that a text continues the last one, so a read from a discarded render does no harm.
  const [read] = useState(() => createLogReader(createPen));
  return useMemo(
    () => read({ text, droppedLines, unfinished }, { count, secrets, revealed }),
    [read, text, droppedLines, unfinished, count, secrets, revealed],
  );
}
