'use client';

import type { ReactElement } from 'react';
import type { ConversationMessage } from '../../core/conversation/messages';
import { SentFiles } from '../files/sent-files';
import { partsOf } from './arrange-parts';
import { EditableText } from './editable-text';
import { useRewind } from './use-rewind';

/** What a person's message holds: their files, and then their text. */
export function Question({ message }: { message: ConversationMessage }): ReactElement {
  const { id, content } = message;
  const binding = useRewind(id);
  const files = partsOf(message).filter((part) => part.type === 'file');
  return (
    <>
      <SentFiles files={files} />
      {binding ? (
        <EditableText key={id} binding={binding} id={id} content={content} hasFiles={files.length > 0} />
      ) : (
        content && <div dir="auto">{content}</div>
      )}
    </>
  );
}
