'use client';

import type { ReactElement } from 'react';
import { useMaskedText } from '../primitives/masking/use-masked-text';
import { NoteView } from '../primitives/note-view/note-view';

/** The reason that a server gave for asking. */
export function ApprovalNote({ reason }: { reason: string }): ReactElement {
  const { show, toggle } = useMaskedText([reason]);
  return (
    <NoteView>
      <bdi>{show(reason)}</bdi>
      {toggle}
    </NoteView>
  );
}
