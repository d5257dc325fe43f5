'use client';

import type { ReactElement } from 'react';
import { useIsApproval, useMasking } from '../../primitives/call-scope';
import { formatLabel, formatNumber, formatPlural } from '../../theme/format';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { PathText } from '../code-lines/path-text';
import type { FileRow } from './rows';

const PLAIN_MODE = '100644';

/** A file's path, or both where they differ, and what happens to the file apart from its lines. */
export function FileName({ file, revealed }: { file: FileRow; revealed: boolean }): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const isApproval = useIsApproval();
  const { secrets } = useMasking();
  const { status, oldMode, newMode } = file;
  const paths = [...new Set([file.oldPath, file.newPath])].filter((path) => path !== undefined);
  const path = paths.map((each) => (revealed ? each : secrets.mask(each))).join(' → ');
  const mode = [oldMode, newMode].filter(Boolean).join(' → ');
  const statuses = {
    created: labels.fileCreated,
    deleted: labels.fileDeleted,
    renamed: labels.fileRenamed,
    copied: labels.fileCopied,
  };
  const facts = [
    status && statuses[status],
    file.binary && labels.fileBinary,
    // The isolate keeps the arrow pointing at the new mode in a right-to-left label.
    mode &&
      mode !== PLAIN_MODE &&
      formatLabel(labels.fileMode, { mode: `\u2066${mode}\u2069` }, labels.locale),
    file.crlf && (isApproval || status === 'created') && labels.crlfLines,
  ];
  return (
    <>
      {path ? <PathText>{path}</PathText> : <span>{labels.changes}</span>}
      {facts.filter(Boolean).map((fact, index) => (
        <bdi key={index} className="tc-diff-fact" translate="yes">
          {fact}
        </bdi>
      ))}
    </>
  );
}

export function Counts({ files }: { files: FileRow[] }): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  return (
    <span className="tc-diff-counts" dir="ltr">
      {(['added', 'removed'] as const).map((change) => {
        const count = files.reduce((sum, file) => sum + file[change], 0);
        const label = change === 'added' ? labels.addedLines : labels.removedLines;
        return (
          count > 0 && (
            <span
              key={change}
              className="tc-diff-sign"
              data-change={change}
              role="img"
              aria-label={formatPlural(label, count, labels.locale)}
            >
              {(change === 'added' ? '+' : '−') + formatNumber(count, labels.locale)}
            </span>
          )
        );
      })}
    </span>
  );
}
