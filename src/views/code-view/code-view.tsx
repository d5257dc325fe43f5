'use client';

import { forwardRef, useMemo, useState, type ReactElement } from 'react';
import { useIsApproval, useMasking } from '../../primitives/call-scope';
import { useReveal } from '../../primitives/masking/use-reveal';
import type { DivProps } from '../../primitives/part';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { languageOf } from '../code-lines/language';
import { LineText } from '../code-lines/line-text';
import { addMasks, endsOf, hasMask, joinLines, splitLines } from '../code-lines/lines';
import { LinesScroller } from '../code-lines/lines-scroller';
import { countDrawn } from '../code-lines/paging';
import { PathText } from '../code-lines/path-text';
import { useColors } from '../code-lines/use-colors';
import { Panel } from '../panel/panel';

export interface CodeViewProps extends Omit<DivProps, 'children' | 'title'> {
  /** The code, which is shown exactly as it is. */
  code: string;
  /** A language's name or extension, such as `sql` or `py`. With an unknown one the code stays plain. */
  language?: string;
  /** Shown in the head. If it is a path, its extension gives the language. */
  title?: string;
}

/**
 * Highlighted code, such as a query to approve or a file that was read. Hidden characters are marked, long
 * lines wrap, and the secrets of the surrounding call are masked.
 */
export const CodeView = /* @__PURE__ */ forwardRef<HTMLDivElement, CodeViewProps>(function CodeView(
  { code, language: named, title, ...props },
  ref,
): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const isApproval = useIsApproval();
  const { secrets, unmask } = useMasking();
  const [pages, setPages] = useState(0);

  // An argument is missing until it streams in.
  const real = unmask(code ?? '');
  const [revealed, setRevealed] = useReveal([real, title], secrets);
  const { lines, ends, masked } = useMemo(() => {
    const lines = addMasks(splitLines(real), secrets.spansIn(real));
    return { lines, ends: endsOf(lines), masked: lines.some(hasMask) };
  }, [real, secrets]);
  const language = languageOf(named, title);
  const colorsOf = useColors(Boolean(language));
  const drawn = countDrawn(lines, (line) => line.text.length, pages);
  const maskedTitle = title && secrets.mask(title);

  return (
    <Panel
      {...props}
      ref={ref}
      base="tc-code-view"
      data-tc-loading={language && !colorsOf ? '' : undefined}
      name={maskedTitle || labels.codeBlock}
      title={title && <PathText>{revealed ? title : secrets.mask(title)}</PathText>}
      getText={() => joinLines(lines, { masked: !revealed })}
      masks={masked || maskedTitle !== title ? { revealed, onChange: setRevealed } : undefined}
    >
      <LinesScroller
        name={labels.codeBlock}
        undrawn={lines.length - drawn}
        onMore={() => setPages(pages + 1)}
      >
        {lines.slice(0, drawn).map((line) => (
          <div key={line.index} className="tc-line">
            <LineText
              line={line}
              revealed={revealed}
              language={language}
              colorsOf={colorsOf}
              showEnd={ends === 'mixed' && line.end === '\r\n'}
            />
          </div>
        ))}
      </LinesScroller>
      {isApproval && ends === 'crlf' && <div className="tc-panel-note">{labels.crlfLines}</div>}
    </Panel>
  );
});
