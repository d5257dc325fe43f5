'use client';

import type { ReactElement } from 'react';
import { FilledLabel } from '../primitives/exact-text/filled-label';
import { useMaskedText } from '../primitives/masking/use-masked-text';
import { NoteView } from '../primitives/note-view/note-view';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';

/** The reason that a person gave for a denial. */
export function DenialNote({ reason }: { reason: string }): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  const { show, toggle } = useMaskedText([reason]);
  return (
    <NoteView>
      <FilledLabel label={labels.denialReason} name="reason">
        {show(reason)}
      </FilledLabel>
      {toggle}
    </NoteView>
  );
}
