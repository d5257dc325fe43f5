import type { ComponentType, ReactElement } from 'react';
import { ToolCallCard, type ToolCallCardProps } from 'toolcards';
import { HANDLERS, LiveCall } from '../fixtures/live-call';

interface LiveCardsProps {
  cards: ToolCallCardProps[];
  as?: ComponentType<ToolCallCardProps>;
}

/** A column of sample cards whose buttons work. */
export function LiveCards({ cards, as: Card = ToolCallCard }: LiveCardsProps): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 12, alignContent: 'start' }}>
      {cards.map((card) => (
        <LiveCall key={card.toolCall.id} card={{ ...HANDLERS, ...card }}>
          {(live) => <Card {...live} />}
        </LiveCall>
      ))}
    </div>
  );
}
