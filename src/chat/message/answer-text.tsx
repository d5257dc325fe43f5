'use client';

import type { ReactElement } from 'react';
import { MarkdownView } from '../../views/markdown-view/markdown-view';
import { useSlots } from '../slots';

/** A model's text, with the app's own links and code blocks. */
export function AnswerText({ text, streaming }: { text: string; streaming: boolean }): ReactElement {
  return <MarkdownView text={text} streaming={streaming} components={useSlots()} />;
}
