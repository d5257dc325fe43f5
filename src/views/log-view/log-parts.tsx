'use client';

import type { ReactElement } from 'react';
import { MarkedText } from '../../primitives/exact-text/marked-text';
import { formatPlural } from '../../theme/format';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import type { Line } from './draw-rows';

export function LogTitle({ command }: { command?: string }): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  if (!command) return <span>{labels.output}</span>;
  return (
    <span className="tc-log-command" dir="ltr" translate="no">
      <MarkedText partial>{command}</MarkedText>
    </span>
  );
}

export function DroppedNote({ count }: { count: number }): ReactElement | null {
  const labels = useLabelsOf(VIEW_LABELS);
  if (count === 0) return null;
  return <div className="tc-panel-note">{formatPlural(labels.droppedLines, count, labels.locale)}</div>;
}

interface LogLinesProps {
  lines: Line[];
  /** The number of the first line, so that a line keeps its element while the tail moves on. */
  first: number;
  running?: boolean;
}

export function LogLines({ lines, first, running }: LogLinesProps): ReactElement {
  return (
    <div className="tc-log-lines" dir="ltr" translate="no" data-running={running ? '' : undefined}>
      {(lines.length > 0 ? lines : [[]]).map((line, index) => (
        <div key={first + index} className="tc-log-line">
          {line.map(({ text, look }, place) => (
            <span
              key={place}
              className="tc-log-run"
              data-color={look?.color}
              data-fill={look?.fill}
              data-bold={look?.bold}
              data-italic={look?.italic}
              data-underline={look?.underline}
              data-strike={look?.strike}
            >
              <MarkedText partial>{text}</MarkedText>
            </span>
          ))}
          {line.length === 0 && !(running && index >= lines.length - 1) && <br />}
        </div>
      ))}
    </div>
  );
}
