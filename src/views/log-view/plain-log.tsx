'use client';

import type { ReactElement } from 'react';
import { Button } from '../../primitives/button';
import { useMasking } from '../../primitives/call-scope';
import { useClasses } from '../../primitives/class-names';
import { CopyGlyph } from '../../primitives/icons';
import { Part } from '../../primitives/part';
import { formatPlural } from '../../theme/format';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { DroppedNote, LogLines, LogTitle } from './log-parts';
import type { LogViewProps } from './log-view';
import { LINES_IN_VIEW } from './read-log';
import { useTail } from './use-tail';

/** The last lines of a log, masked and at `LogView`'s size, for the server and for the time that takes to load. */
export function PlainLog({ text, command = '', running, droppedLines = 0 }: LogViewProps): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const classes = useClasses();
  const { secrets, unfinished = false } = useMasking();
  const { lines, earlier } = useTail({ text, droppedLines, unfinished }, { count: LINES_IN_VIEW });
  return (
    <Part base="tc-panel tc-log">
      <div className={classes('tc-panel-head')}>
        <div className="tc-panel-title">
          <LogTitle command={secrets.mask(command)} />
        </div>
        <div className="tc-panel-actions">
          {/* A team's Button may be taller than ours, and this one keeps its room. */}
          <Button iconOnly disabled aria-hidden className="tc-log-spacer">
            <CopyGlyph />
          </Button>
        </div>
      </div>
      <div className="tc-log-body">
        <DroppedNote count={droppedLines} />
        {earlier > 0 && (
          <Button look="tc-panel-note" disabled>
            <span>{formatPlural(labels.earlierLines, earlier, labels.locale)}</span>
          </Button>
        )}
        <div
          className="tc-panel-scroller tc-log-scroller"
          role="group"
          aria-label={labels.output}
          tabIndex={0}
        >
          <LogLines lines={lines} first={0} running={running} />
        </div>
      </div>
    </Part>
  );
}
