'use client';

import { Fragment, memo, useState, type ReactElement } from 'react';
import { ToolCallGroup, type ToolCallGroupProps } from '../../cards/group/tool-call-group';
import type { MessagePart } from '../../core/conversation/messages';
import { sameItems } from '../../core/conversation/snapshots';
import { CopyButton } from '../../primitives/copy-button';
import { SourceList } from '../../primitives/source-list/source-list';
import { useLabels } from '../../theme/labels/use-labels';
import { MediaView } from '../../views/media-view/media-view';
import { AnswerText } from './answer-text';
import { arrangeParts, type Piece, type Thought } from './arrange-parts';
import { Reasoning } from './reasoning';
import { StoppedNote } from './stopped-note';

/** Joining makes a new list on every token, so the group renders only when a call in it has changed. */
const JoinedSteps = /* @__PURE__ */ memo(
  function JoinedSteps({ toolCalls }: Pick<ToolCallGroupProps, 'toolCalls'>): ReactElement {
    return <ToolCallGroup toolCalls={toolCalls} />;
  },
  (before, after) => sameItems(before.toolCalls, after.toolCalls),
);

const ModelFile = /* @__PURE__ */ memo(MediaView);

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
  const labels = useLabels();
  const { rows, sources } = arrangeParts(parts);
  // The choice is kept for each thought, so that one being read stays open when it joins an earlier line.
  const [opened, setOpened] = useState<ReadonlySet<number>>(new Set());
  const lastRow = rows.at(-1);
  // A stopped text may end in half an address, just as one that is arriving.
  const isUnfinished = isStreaming || isStopped;

  function setOpen(thoughts: readonly Thought[], open: boolean): void {
    const next = new Set(opened);
    for (const { index } of thoughts) next[open ? 'add' : 'delete'](index);
    setOpened(next);
  }

  function draw(piece: Piece): ReactElement {
    if (piece.type === 'text')
      return <AnswerText text={piece.content} streaming={isUnfinished && piece === lastRow?.piece} />;
    if (piece.type === 'file')
      return <ModelFile mediaType={piece.mediaType} url={piece.url} name={piece.name} />;
    return <JoinedSteps key={piece.toolCalls[0]?.id} toolCalls={piece.toolCalls} />;
  }

  const texts = rows.flatMap(({ piece }) => (piece?.type === 'text' ? [piece.content] : []));
  const note = isStopped && <StoppedNote onContinue={onContinue} />;
  return (
    <>
      {rows.map(({ thoughts, piece }, place) => (
        <Fragment key={place}>
          {thoughts.length > 0 && (
            <Reasoning
              thoughts={thoughts}
              isArriving={isStreaming && !piece && thoughts.at(-1)?.durationMs === undefined}
              isUnfinished={isUnfinished && !piece}
              open={thoughts.some(({ index }) => opened.has(index))}
              onOpenChange={(open) => setOpen(thoughts, open)}
            />
          )}
          {piece && draw(piece)}
        </Fragment>
      ))}
      {sources.length > 0 && <SourceList label={labels.sources} sources={sources} />}
      {!isStreaming && texts.length > 0 && (
        <div className="tc-chat-answer-actions">
          <CopyButton label={labels.copyAnswer} getText={() => texts.map(trimLines).join('\n\n')} />
          {note}
        </div>
      )}
      {!isStreaming && texts.length === 0 && note}
    </>
  );
}
