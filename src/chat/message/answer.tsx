'use client';

import { useState, type ReactElement } from 'react';
import { isFinal } from '../../core/call/status';
import type { MessagePart } from '../../core/conversation/messages';
import { CopyButton } from '../../primitives/copy-button';
import { SourceList } from '../../primitives/source-list/source-list';
import { CHAT_LABELS } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { Batch, mayWait } from '../batches/batch';
import { AnswerRows } from './answer-rows';
import { arrangeParts, type Row } from './arrange-parts';
import { StoppedNote } from './stopped-note';

const ROWS_PER_BATCH = 24;

function hasOpenCall({ piece }: Row): boolean {
  return piece?.type === 'tool_calls' && piece.toolCalls.some(({ status }) => !isFinal(status));
}

/** Spaces at the start of a first line may be what makes it code. */
const trimLines = (text: string): string => text.replace(/^\n+/, '').trimEnd();

interface AnswerProps {
  parts: readonly MessagePart[];
  isStreaming: boolean;
  isStopped: boolean;
  onContinue: (() => void) | undefined;
}

/** What a turn of the model's holds: reasoning, Markdown, cards, files and sources. */
export function Answer({ parts, isStreaming, isStopped, onContinue }: AnswerProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const { rows, sources } = arrangeParts(parts);
  // The choice is kept for each thought, so that one being read stays open when it joins an earlier line.
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());

  function drawBatch(index: number): ReactElement {
    const end = (index + 1) * ROWS_PER_BATCH;
    const own = rows.slice(end - ROWS_PER_BATCH, end);
    const isLast = end >= rows.length;
    const content = (
      <AnswerRows
        key={index}
        rows={own}
        isStreaming={isLast && isStreaming}
        // A stopped text may end in half an address, just as one that is arriving.
        isUnfinished={isLast && (isStreaming || isStopped)}
        opened={opened}
        onOpenedChange={setOpened}
      />
    );
    // Most answers end within their first rows, which are the message's own children.
    if (index === 0) return content;
    return (
      <Batch
        key={index}
        isLive={isLast || own.some(hasOpenCall)}
        mayWait={mayWait(rows.length, rows.length - end)}
      >
        {content}
      </Batch>
    );
  }

  const texts = isStreaming
    ? []
    : rows.flatMap(({ piece }) => (piece?.type === 'text' ? [piece.content] : []));
  const note = isStopped && <StoppedNote onContinue={onContinue} />;
  return (
    <>
      {Array.from({ length: Math.ceil(rows.length / ROWS_PER_BATCH) }, (_, index) => drawBatch(index))}
      {sources.length > 0 && <SourceList label={labels.sources} sources={sources} />}
      {texts.length > 0 && (
        <div className="tc-chat-answer-actions">
          <CopyButton label={labels.copyAnswer} getText={() => texts.map(trimLines).join('\n\n')} />
          {note}
        </div>
      )}
      {!isStreaming && texts.length === 0 && note}
    </>
  );
}
