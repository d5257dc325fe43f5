'use client';

import { useId, type ReactElement } from 'react';
import { useClasses } from '../../primitives/class-names';
import { formatDuration, formatLabel } from '../../theme/format';
import { CHAT_LABELS, type ChatLabels } from '../../theme/labels/chat';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { ChevronGlyph } from '../../primitives/icons';
import { ReasoningGlyph } from '../../views/icons';
import { AnswerText } from './answer-text';
import type { Thought } from './arrange-parts';

interface ReasoningProps {
  thoughts: readonly Thought[];
  isArriving: boolean;
  /** The last thought is not whole, since it is arriving or was cut short. */
  isUnfinished: boolean;
  open: boolean;
  onOpenChange: (open: boolean) => void;
}

function wordTime(thoughts: readonly Thought[], labels: ChatLabels): string {
  const ms = thoughts.reduce((sum, { durationMs }) => sum + (durationMs ?? NaN), 0);
  if (!Number.isFinite(ms)) return labels.reasoning;
  if (ms < 1000) return labels.thoughtBriefly;
  return formatLabel(labels.thoughtFor, { duration: formatDuration(ms, labels.locale, 0) }, labels.locale);
}

/** A quiet line that opens to show a model's reasoning. */
export function Reasoning({
  thoughts,
  isArriving,
  isUnfinished,
  open,
  onOpenChange,
}: ReasoningProps): ReactElement {
  const labels = useLabelsOf(CHAT_LABELS);
  const classes = useClasses();
  const id = useId();

  return (
    <div
      className={classes('tc-chat-reasoning')}
      data-state={open ? 'open' : 'closed'}
      data-arriving={isArriving ? '' : undefined}
    >
      <button
        // Not a Button: it is the header's own row.
        type="button"
        className="tc-disclosure"
        aria-expanded={open}
        aria-controls={open ? id : undefined}
        onClick={() => onOpenChange(!open)}
      >
        <ReasoningGlyph />
        <span>{isArriving ? labels.thinking : wordTime(thoughts, labels)}</span>
        <ChevronGlyph />
      </button>
      {open && (
        <div id={id} className="tc-chat-thoughts">
          {thoughts.map((thought) => (
            <AnswerText
              key={thought.index}
              text={thought.content}
              streaming={isUnfinished && thought === thoughts.at(-1)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
