'use client';

import { useMemo, useState } from 'react';
import { countDrawn } from '../code-lines/paging';
import type { FoldRow, Row } from './rows';

const UNFOLD_LINES = 100;

export interface DrawnRows {
  /** Each key stays with its row while folds open. */
  drawn: { key: string; row: Row; unfold?: () => void; isLastStep?: boolean }[];
  undrawn: number;
  showMore: () => void;
}

/** The rows to draw: the first pages of them, with the lines that the person has unfolded. */
export function useRows(rows: Row[]): DrawnRows {
  const [pages, setPages] = useState(0);
  const [opened, setOpened] = useState<Record<number, number>>({});

  return useMemo(() => {
    const count = countDrawn(rows, (row) => ('line' in row ? row.line.text.length : 0), pages);

    function open(fold: FoldRow, index: number): DrawnRows['drawn'] {
      const shown = Math.min(opened[index] ?? 0, fold.rows.length);
      const cut = fold.leading ? fold.rows.length - shown : shown;
      const [above, below] = [fold.rows.slice(0, cut), fold.rows.slice(cut)];
      const [hidden, visible] = fold.leading ? [above, below] : [below, above];
      const lines = visible.map((row) => ({ key: `${index} ${row.line.index}`, row }));
      if (hidden.length === 0) return lines;
      const rest = {
        key: `${index}`,
        row: { ...fold, rows: hidden },
        unfold: () => setOpened({ ...opened, [index]: shown + UNFOLD_LINES }),
        isLastStep: hidden.length <= UNFOLD_LINES,
      };
      return fold.leading ? [rest, ...lines] : [...lines, rest];
    }

    return {
      drawn: rows
        .slice(0, count)
        .flatMap((row, index) => (row.type === 'fold' ? open(row, index) : { key: `${index}`, row })),
      undrawn: rows.slice(count).reduce((sum, row) => sum + (row.type === 'fold' ? row.rows.length : 1), 0),
      showMore: () => setPages(pages + 1),
    };
  }, [rows, pages, opened]);
}
