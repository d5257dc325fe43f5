'use client';

import { useState, type ReactElement } from 'react';
import { inspect, type Inspected } from '../../core/values/inspect';
import type { Secrets } from '../../core/values/secrets';
import { MASK, type Child } from '../../core/values/sensitive';
import { outline } from '../../primitives/value-view/outline';
import { ValueView } from '../../primitives/value-view/value-view';
import { needsQuotes } from '../../primitives/value-view/words';
import { VIEW_LABELS } from '../../theme/labels/view';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CutText, ShowMore } from '../panel/cut-text';
import { isAbsent, oneLine } from './cells';

/** What stands in a cell. */
export function TableCell({ field, secrets }: { field: Child; secrets: Secrets }): ReactElement {
  if (field.secret) return <span>{MASK}</span>;
  const found = inspect(field.read);
  if (found.text === undefined) return <NestedValue found={found} secrets={secrets} />;
  const text = secrets.mask(found.text);
  if (found.kind === 'string')
    return <CutText quoted={text === found.text && needsQuotes(text)}>{text}</CutText>;
  return (
    <div className={found.kind === 'note' || isAbsent(found) ? 'tc-value-note' : undefined}>
      <CutText>{text}</CutText>
    </div>
  );
}

/** A small list or object stands on one line. A large one is counted, and opens on a press. */
function NestedValue({ found, secrets }: { found: Inspected; secrets: Secrets }): ReactElement {
  const labels = useLabelsOf(VIEW_LABELS);
  const [open, setOpen] = useState(false);
  const { source, kind, type, size } = found;
  if (open) return <ValueView value={source} />;
  if (outline(source, secrets, []).nodes.every((node) => node.shown === node.size))
    return <CutText>{(type ? `${type} ` : '') + oneLine(source, secrets)}</CutText>;
  const unit = kind === 'bytes' ? labels.byteCount : kind === 'list' ? labels.itemCount : labels.fieldCount;
  return <ShowMore left={size} unit={unit} onClick={() => setOpen(true)} />;
}
