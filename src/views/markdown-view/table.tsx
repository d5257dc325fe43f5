'use client';

import type { Token, Tokens } from 'marked';
import type { ReactElement, ReactNode } from 'react';
import { useLabels } from '../../theme/labels/use-labels';
import { CodeBlock } from './code-block';

interface TableProps {
  token: Tokens.Table;
  dir: 'auto' | undefined;
  renderCell: (tokens: Token[]) => ReactNode;
}

// Markdown's "left" and "right" mean a line's start and end.
const ALIGN = { left: 'start', center: 'center', right: 'end' } as const;

/** Markdown drops the cells of a row that has more than the header, as after an unescaped `|`. */
function dropsCells({ raw, header }: Tokens.Table): boolean {
  const cellsOf = (row: string): string[] =>
    row
      .replace(/\\./g, '')
      .trim()
      .replace(/^\||\|$/g, '')
      .split('|');
  return raw.split('\n').some((row) => cellsOf(row).slice(header.length).join('').trim());
}

export function Table({ token, dir, renderCell }: TableProps): ReactElement {
  const labels = useLabels();
  if (dropsCells(token)) return <CodeBlock code={token.raw.trimEnd()} />;
  const renderRow = (cells: Tokens.TableCell[], Cell: 'th' | 'td'): ReactNode =>
    cells.map(({ tokens, align }, index) => (
      <Cell key={index} style={align ? { textAlign: ALIGN[align] } : undefined}>
        {renderCell(tokens)}
      </Cell>
    ));

  return (
    <div
      className="tc-value-frame tc-value-scroll"
      dir={dir}
      role="group"
      aria-label={labels.table}
      tabIndex={0}
    >
      <table className="tc-value-table">
        <thead>
          <tr>{renderRow(token.header, 'th')}</tr>
        </thead>
        <tbody>
          {token.rows.map((row, index) => (
            <tr key={index}>{renderRow(row, 'td')}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
