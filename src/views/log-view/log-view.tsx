'use client';

import { forwardRef, useMemo, useState, type ReactElement } from 'react';
import { NO_SECRETS } from '../../core/values/secrets';
import { useMasking } from '../../primitives/call-scope';
import type { DivProps } from '../../primitives/part';
import { useLabels } from '../../theme/labels/use-labels';
import { Panel } from '../panel/panel';
import { LogBody } from './log-body';
import { LogTitle } from './log-parts';
import { readAll, type Log } from './read-log';
import { useTail } from './use-tail';

export interface LogViewProps extends Omit<DivProps, 'children' | 'title'> {
  /** What was printed, with its terminal codes. */
  text: string;
  /** Shown in the head, after a `$`. */
  command?: string;
  /** More may follow, so a cursor stands at the end. */
  running?: boolean;
  /** How many lines were lost before `text`, such as a call's `droppedLines`. */
  droppedLines?: number;
}

const TAIL_LINES = 100;
const MORE_LINES = 500;

/** Terminal output, in colour, which follows its end until the person scrolls. */
export const LogView = /* @__PURE__ */ forwardRef<HTMLDivElement, LogViewProps>(function LogView(
  { text, command = '', running, droppedLines = 0, ...props },
  ref,
): ReactElement {
  const labels = useLabels();
  const { secrets, unmask, unfinished: isCallUnfinished } = useMasking();
  const [revealed, setRevealed] = useState(false);
  // While the person reads above the end, the text stays as it was, and new pieces cost nothing.
  const [held, setHeld] = useState<Log>();
  const [count, setCount] = useState(TAIL_LINES);

  const unfinished = Boolean(running || isCallUnfinished);
  // A `render` is handed the output already masked, and revealing needs the real text.
  const real = useMemo(() => unmask(text), [unmask, text]);
  const latest = useMemo(() => ({ text: real, droppedLines, unfinished }), [real, droppedLines, unfinished]);
  // A retry starts the log afresh, and the old one must not stay on show.
  if (held && real.length < held.text.length && droppedLines <= held.droppedLines) hold(false);
  const log = held ?? latest;
  const tail = useTail(log, count, revealed);
  const maskedCommand = secrets.mask(command);

  function hold(isHeld: boolean): void {
    setHeld(isHeld ? (held ?? latest) : undefined);
    if (!isHeld && held) setCount(TAIL_LINES);
  }

  return (
    <Panel
      {...props}
      ref={ref}
      base="tc-log"
      name={labels.output}
      title={<LogTitle command={revealed ? command : maskedCommand} />}
      getText={() => readAll(latest, revealed ? NO_SECRETS : secrets)}
      masks={tail.hasMask || maskedCommand !== command ? { revealed, onChange: setRevealed } : undefined}
    >
      <LogBody
        log={log}
        tail={tail}
        running={running}
        held={held !== undefined}
        behind={log.text !== real}
        onHold={hold}
        onNearTop={() => {
          if (tail.earlier > 0) setCount(count + MORE_LINES);
        }}
      />
    </Panel>
  );
});
