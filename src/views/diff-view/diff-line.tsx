'use client';

import { memo, useMemo, type ReactElement } from 'react';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { languageOf } from '../code-lines/language';
import { LineText } from '../code-lines/line-text';
import type { ColorsOf } from '../code-lines/use-colors';
import { changedWords } from './changed-words';
import type { LineRow } from './rows';

interface DiffLineProps {
  row: LineRow;
  revealed: boolean;
  language?: string;
  colorsOf?: ColorsOf;
}

export const DiffLine = /* @__PURE__ */ memo(function DiffLine({
  row,
  language,
  ...props
}: DiffLineProps): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const { line, partner, change } = row;
  const changes = useMemo(() => {
    if (!change || !partner) return change && [];
    const [before, after] = change === 'added' ? [partner, line] : [line, partner];
    return changedWords(before.text, after.text)[change];
  }, [line, partner, change]);

  return (
    <div className="tc-line tc-diff-line" data-change={change}>
      <span className="tc-diff-number" aria-hidden={row.newNumber !== undefined}>
        {row.oldNumber}
      </span>
      <span className="tc-diff-number">{row.newNumber}</span>
      {change ? (
        <span
          className="tc-diff-sign"
          data-change={change}
          role="img"
          aria-label={change === 'added' ? labels.lineAdded : labels.lineRemoved}
        >
          {change === 'added' ? '+' : '−'}
        </span>
      ) : (
        <span />
      )}
      <LineText
        {...props}
        line={line}
        language={languageOf(language, row.path)}
        changes={changes}
        showEnd={row.showEnd}
      />
    </div>
  );
});
