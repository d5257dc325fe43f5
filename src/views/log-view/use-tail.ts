'use client';

import { useMemo, useState } from 'react';
import { useMasking } from '../../primitives/call-scope';
import { createLogReader, type Log, type ReaderParts, type Tail } from './read-log';

interface TailOptions extends ReaderParts {
  count: number;
  revealed?: boolean;
}

/** The last `count` lines of a log, with the secrets of the surrounding call masked. */
export function useTail(
  { text, droppedLines, unfinished }: Log,
  { count, revealed, ...parts }: TailOptions,
): Tail {
  const { secrets } = useMasking();
  // A reader checks that a text continues the last one, so a read from a discarded render does no harm.
  const [read] = useState(() => createLogReader(parts));
  return useMemo(
    () => read({ text, droppedLines, unfinished }, { count, secrets, revealed }),
    [read, text, droppedLines, unfinished, count, secrets, revealed],
  );
}
