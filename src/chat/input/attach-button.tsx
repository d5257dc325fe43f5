'use client';

import { useRef, type ReactElement } from 'react';
import { ActionButton } from '../../primitives/action-button';
import { useLabels } from '../../theme/labels/use-labels';
import { IconPaperclip } from '../icons';

interface AttachButtonProps {
  accept: string;
  onFiles: (files: readonly File[]) => void;
}

/** Opens the system's file picker. */
export function AttachButton({ accept, onFiles }: AttachButtonProps): ReactElement {
  const labels = useLabels();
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
        variant="ghost"
        aria-label={labels.attachFiles}
        title={labels.attachFiles}
        onPress={() => picker.current?.click()}
      >
        <IconPaperclip />
      </ActionButton>
    </>
  );
}
