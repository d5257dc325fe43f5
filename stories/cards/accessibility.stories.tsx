import type { Meta, StoryObj } from '@storybook/react';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { ToolCallCard, type ToolCallCardProps } from 'toolcards';
import { sampleCards } from '../fixtures/calls';
import { HANDLERS } from '../fixtures/live-call';
import { LiveCards } from '../theming/live-cards';

const approval = sampleCards.approval_requested;
const destructive: ToolCallCardProps = {
  ...sampleCards.denied,
  toolCall: { ...sampleCards.denied.toolCall, status: 'approval_requested' },
};
const table = { ...sampleCards.completed, defaultOpen: true };
const unmeasured: ToolCallCardProps = {
  ...sampleCards.executing,
  toolCall: { ...sampleCards.executing.toolCall, id: 'call_unmeasured', progress: undefined },
};

function drawCards({ cards, dir }: { cards: ToolCallCardProps[]; dir?: 'rtl' }): ReactElement {
  return (
    <div dir={dir}>
      <LiveCards cards={cards} />
    </div>
  );
}

const example: typeof drawCards = ({ cards, dir }) => (
  <div dir={dir} style={{ display: 'grid', gap: 12 }}>
    {cards.map((card) => (
      <ToolCallCard key={card.toolCall.id} {...card} {...HANDLERS} />
    ))}
  </div>
);

const meta = {
  id: 'cards-accessibility',
  title: 'Cards/More states/Accessibility',
  render: drawCards,
  args: { cards: [approval, destructive, sampleCards.executing, unmeasured, sampleCards.error, table] },
  parameters: { example, controls: { disable: true } },
} satisfies Meta<typeof drawCards>;

export default meta;
type Story = StoryObj<typeof drawCards>;

/** A 320 px window, which is also a 1280 px one at 400% zoom. */
export const Narrow: Story = { globals: { viewport: { value: 'narrow' } } };

/** The layout mirrors, while addresses, numbers and English text keep their own direction. */
export const RightToLeft: Story = { name: 'Right to left', args: { dir: 'rtl' } };

/** The tests turn forced colours on. To see it here, turn on your system's contrast theme. */
export const ForcedColors: Story = {
  name: 'Forced colours',
  parameters: { chromatic: { forcedColors: 'active' } },
};

function focusOn(card: ToolCallCardProps, name: string | RegExp): Story {
  return {
    args: { cards: [card] },
    play: async ({ canvas }) => {
      const [button] = canvas.getAllByRole('button', { name });
      button?.focus({ focusVisible: true });
      await expect(button?.matches(':focus-visible')).toBe(true);
    },
  };
}

export const FocusOnAllow: Story = {
  tags: ['staged'],
  name: 'Focus on Allow',
  ...focusOn(approval, 'Allow'),
};

export const FocusOnDestructiveAllow: Story = {
  tags: ['staged'],
  name: 'Focus on destructive Allow',
  ...focusOn(destructive, 'Allow'),
};

export const FocusOnHeader: Story = {
  tags: ['staged'],
  name: 'Focus on header',
  ...focusOn(sampleCards.error, /Get weather/),
};

/** Focus brings up the arguments' buttons, as hovering does. */
export const FocusOnRawJson: Story = {
  tags: ['staged'],
  name: 'Focus on raw JSON',
  ...focusOn(table, 'Raw JSON'),
};
