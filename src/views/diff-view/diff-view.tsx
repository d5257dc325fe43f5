'use client';

import { forwardRef, useMemo, type ReactElement } from 'react';
import type { Secrets } from '../../core/values/secrets';
import { useMasking } from '../../primitives/call-scope';
import { useReveal } from '../../primitives/masking/use-reveal';
import type { DivProps } from '../../primitives/part';
import { formatPlural } from '../../theme/format';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { joinLines } from '../code-lines/lines';
import { useColors } from '../code-lines/use-colors';
import { Panel } from '../panel/panel';
import { compare } from './compare';
import { DiffBody } from './diff-body';
import { Counts, FileName } from './file-parts';
import { readPatch } from './read-patch';
import type { Diff } from './rows';
import { useRows } from './use-rows';

interface TextsProps {
  /** The text as it is. It is empty for a new file. */
  before: string;
  /** The text as it will be. Copy gives this one. */
  after: string;
  /** Shown in the head. Its extension gives the language. */
  path?: string;
  /** The number of the first line, where the texts are excerpts of a file. */
  startLine?: number;
  patch?: undefined;
}

interface PatchProps {
  /** A unified diff of any number of files, as git or `diff -u` writes it. If unreadable, it shows as text. */
  patch: string;
  before?: undefined;
  after?: undefined;
  path?: undefined;
  startLine?: undefined;
}

interface SharedProps extends Omit<DivProps, 'children' | 'title'> {
  /** A language's name or extension, such as `sql` or `py`. It wins over the path's. */
  language?: string;
}

export type DiffViewProps = SharedProps & (TextsProps | PatchProps);

function namesSecret({ files }: Diff, secrets: Secrets): boolean {
  return files.some((file) =>
    [file.oldPath, file.newPath].some((path) => path && secrets.mask(path) !== path),
  );
}

/**
 * The lines and words that an edit changes, from two texts or from a patch. Unchanged runs are folded. A change
 * of spaces, of line ends or inside a masked secret is visible.
 */
export const DiffView = /* @__PURE__ */ forwardRef<HTMLDivElement, DiffViewProps>(function DiffView(
  { before, after, path, startLine, patch, language, ...props },
  ref,
): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const { secrets } = useMasking();
  const [revealed, setRevealed] = useReveal([before, after, path, patch], secrets);

  const diff = useMemo(() => {
    if (typeof patch === 'string') return readPatch(patch, secrets);
    // An argument is missing until it streams in.
    const texts = { before: before ?? '', after: after ?? '' };
    return compare({ ...texts, path: path ?? undefined, startLine: startLine ?? 1 }, secrets);
  }, [before, after, path, startLine, patch, secrets]);
  const rows = useRows(diff.rows);
  const { files } = diff;
  const wantsColors = Boolean(language) || files.some((file) => file.newPath ?? file.oldPath);
  const colorsOf = useColors(wantsColors);

  const [only] = files.length === 1 ? files : [];
  const isSame = typeof patch === 'string' ? diff.copy.length === 0 : only?.added === 0 && only.removed === 0;
  const note = diff.unreadable
    ? labels.unreadablePatch
    : diff.coarse
      ? labels.coarseDiff
      : isSame && labels.noChanges;
  const title =
    files.length > 1 ? formatPlural(labels.fileCount, files.length, labels.locale) : labels.changes;

  return (
    <Panel
      {...props}
      ref={ref}
      base="tc-diff-view"
      data-tc-loading={wantsColors && !colorsOf ? '' : undefined}
      name={labels.changes}
      title={only ? <FileName file={only} revealed={revealed} /> : <span>{title}</span>}
      extra={<Counts files={files} />}
      getText={() => joinLines(diff.copy, { masked: !revealed })}
      masks={diff.hasMask || namesSecret(diff, secrets) ? { revealed, onChange: setRevealed } : undefined}
    >
      {note && <div className="tc-panel-note">{note}</div>}
      {diff.rows.length > 0 && (
        <DiffBody rows={rows} revealed={revealed} language={language} colorsOf={colorsOf} />
      )}
    </Panel>
  );
});
