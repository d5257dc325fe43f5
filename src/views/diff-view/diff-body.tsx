'use client';

import type { CSSProperties, ReactElement } from 'react';
import { Button } from '../../primitives/button';
import { formatPlural } from '../../theme/format';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { copiesAs } from '../code-lines/copy-selection';
import { LineText } from '../code-lines/line-text';
import { joinLines } from '../code-lines/lines';
import { focusScroller, LinesScroller } from '../code-lines/lines-scroller';
import type { ColorsOf } from '../code-lines/use-colors';
import { UnfoldGlyph } from '../icons';
import { CutText } from '../panel/cut-text';
import { DiffLine } from './diff-line';
import { Counts, FileName } from './file-parts';
import type { DrawnRows } from './use-rows';

interface DiffBodyProps {
  rows: DrawnRows;
  revealed: boolean;
  language?: string;
  colorsOf?: ColorsOf;
}

export function DiffBody({ rows, revealed, language, colorsOf }: DiffBodyProps): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const unchanged = (count: number): ReactElement => (
    <bdi translate="yes">{formatPlural(labels.unchangedLines, count, labels.locale)}</bdi>
  );
  const highest = rows.drawn.reduce(
    (most, { row }) => (row.type === 'line' ? Math.max(most, row.oldNumber ?? 0, row.newNumber ?? 0) : most),
    0,
  );

  function draw({ key, row, unfold, isLastStep }: DrawnRows['drawn'][number]): ReactElement {
    switch (row.type) {
      case 'line':
        return <DiffLine key={key} row={row} revealed={revealed} language={language} colorsOf={colorsOf} />;
      case 'text':
        return (
          <div key={key} className="tc-line">
            <LineText line={row.line} revealed={revealed} />
          </div>
        );
      case 'file':
        return (
          <div key={key} className="tc-diff-file">
            <div className="tc-panel-title">
              <FileName file={row} revealed={revealed} />
            </div>
            <Counts files={[row]} />
          </div>
        );
      case 'gap':
        return (
          <div key={key} className="tc-panel-note tc-diff-fold">
            {row.count > 0 && unchanged(row.count)}
            {row.heading && (
              <span className="tc-diff-heading">
                <CutText>{joinLines([row.heading], { masked: !revealed })}</CutText>
              </span>
            )}
          </div>
        );
      case 'fold':
        return (
          <Button
            key={key}
            ref={copiesAs(() =>
              joinLines(
                row.rows.map(({ line }) => line),
                { masked: !revealed },
              ),
            )}
            look="tc-panel-note"
            className="tc-diff-fold"
            aria-expanded={false}
            onClick={(event) => {
              if (isLastStep) focusScroller(event.currentTarget);
              unfold?.();
            }}
          >
            <UnfoldGlyph />
            {unchanged(row.rows.length)}
          </Button>
        );
    }
  }

  return (
    <LinesScroller
      name={labels.changes}
      undrawn={rows.undrawn}
      onMore={rows.showMore}
      style={{ '--_tc-diff-digits': String(highest).length } as CSSProperties}
    >
      {rows.drawn.map(draw)}
    </LinesScroller>
  );
}
