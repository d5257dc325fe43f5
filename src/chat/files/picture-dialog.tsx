'use client';

import * as Dialog from 'radix-ui/dialog';
import * as Tooltip from 'radix-ui/tooltip';
import { useState, type ReactElement } from 'react';
import { useClasses } from '../../primitives/class-names';
import { CloseGlyph } from '../../primitives/icons';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { CutText } from '../../views/panel/cut-text';
import { Enlarged } from '../../views/panel/enlarged';
import { PanelButton } from '../../views/panel/panel-button';
import { usePictureSource } from './use-picture-source';

interface PictureDialogProps {
  name: string;
  picture: Blob | string;
}

/** An attached picture at full size. It stands inside a `Dialog.Root`, while that is open. */
export function PictureDialog({ name, picture }: PictureDialogProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();
  const source = usePictureSource(picture);
  const [hasFailed, setHasFailed] = useState(false);

  return (
    <Enlarged base="tc-media" name={name}>
      <div className={classes('tc-panel-head')}>
        <div className="tc-panel-title">
          <CutText>{name}</CutText>
        </div>
        <div className="tc-panel-actions">
          <Tooltip.Provider delayDuration={400}>
            <Dialog.Close asChild>
              <PanelButton label={labels.closeEnlarged}>
                <CloseGlyph />
              </PanelButton>
            </Dialog.Close>
          </Tooltip.Provider>
        </div>
      </div>
      <div className="tc-media-body">
        {hasFailed ? (
          <div className="tc-media-problem">{labels.mediaFailed}</div>
        ) : (
          <img {...source} className="tc-media-picture" alt={name} onError={() => setHasFailed(true)} />
        )}
      </div>
    </Enlarged>
  );
}
