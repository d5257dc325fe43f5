'use client';

import { useRef, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { AttachGlyph } from '../../views/icons';

interface AttachButtonProps {
  accept: string;
  onFiles: (files: readonly File[]) => void;
}

/** Opens the system's file picker. */
export function AttachButton({ accept, onFiles }: AttachButtonProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        accept={accept}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise a file that was removed could not be picked again.
          target.value = '';
        }}
      />
      <ActionButton
        iconOnly
        variant="ghost"
        aria-label={labels.attachFiles}
        title={labels.attachFiles}
        onPress={() => picker.current?.click()}
      >
        <AttachGlyph />
      </ActionButton>
    </>
  );
}
