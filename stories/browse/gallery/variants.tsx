import type { StoryContext } from '@storybook/react';
import type { ComponentProps, ReactElement } from 'react';
import { action } from 'storybook/actions';
import { ToolCallCard, type ToolCallCardProps, type ToolCallStatus } from 'toolcards';
import { cardSource } from '../../fixtures/card-source';
import { LiveCall } from '../../fixtures/live-call';
import { callIn, invite, remove, type Sample } from '../samples';
import { SeatMeter } from './seat-meter';
import seatMeterCode from './seat-meter?raw';

interface Variant {
  label: string;
  sample: Sample;
  width?: number;
  density?: 'compact';
  appearance?: 'quiet';
  hasBody?: boolean;
}

/** The keys are the ids of the variants' stories. */
const variants = {
  default: { label: 'Default', sample: invite },
  destructive: { label: 'Destructive', sample: remove },
  compact: { label: 'Compact', sample: invite, density: 'compact' },
  'custom-body': { label: 'Custom body', sample: invite, hasBody: true },
  narrow: { label: 'Narrow', sample: invite, width: 280 },
  quiet: { label: 'Quiet', sample: invite, appearance: 'quiet' },
} satisfies Record<string, Variant>;

export type VariantId = keyof typeof variants;
export const VARIANTS: Record<VariantId, Variant> = variants;
export const VARIANT_IDS = Object.keys(variants) as VariantId[];

export interface Cell {
  variant: VariantId;
  status: ToolCallStatus;
}

const HANDLERS: Partial<Record<ToolCallStatus, string[]>> = {
  approval_requested: ['onApprove', 'onReject'],
  executing: ['onCancel'],
  error: ['onRetry'],
  stopped: ['onRetry'],
};

function cardProps({ variant, status }: Cell): ToolCallCardProps {
  const { sample } = VARIANTS[variant];
  const handlers = Object.fromEntries((HANDLERS[status] ?? []).map((name) => [name, action(name)]));
  return { toolCall: callIn(status, sample), ...sample.display, ...handlers };
}

function seats(status: ToolCallStatus): ComponentProps<typeof SeatMeter> {
  return { used: status === 'completed' ? 8 : 5, total: 10 };
}

export function CellCard(cell: Cell): ReactElement {
  const { width, density, appearance, hasBody } = VARIANTS[cell.variant];
  return (
    <div data-tc-density={density} data-tc-appearance={appearance} style={{ maxWidth: width }}>
      <LiveCall key={cell.status} card={cardProps(cell)}>
        {(card) => (
          <ToolCallCard {...card}>{hasBody && <SeatMeter {...seats(card.toolCall.status)} />}</ToolCallCard>
        )}
      </LiveCall>
    </div>
  );
}

const indent = (code: string): string => code.replace(/^/gm, '  ');

/** A module to paste that draws what `CellCard` does. */
export function cellCode(cell: Cell): string {
  const { width, density, appearance, hasBody } = VARIANTS[cell.variant];
  const { used, total } = seats(cell.status);
  // `cardSource` reads nothing of a story but its args.
  let jsx = cardSource('', { args: cardProps(cell) } as unknown as StoryContext);
  if (hasBody)
    jsx = jsx.replace(/\/>$/, `>\n  <SeatMeter used={${used}} total={${total}} />\n</ToolCallCard>`);
  if (density) jsx = `<div data-tc-density="${density}">\n${indent(jsx)}\n</div>`;
  if (appearance) jsx = `<div data-tc-appearance="${appearance}">\n${indent(jsx)}\n</div>`;
  if (width) jsx = `<div style={{ maxWidth: ${width} }}>\n${indent(jsx)}\n</div>`;
  return [
    `import { ${/icon=\{(\w+)\}/.exec(jsx)?.[1]} } from '@tabler/icons-react';`,
    "import { ToolCallCard } from 'toolcards';",
    "import 'toolcards/styles.css';",
    hasBody ? seatMeterCode : '',
    `export const card = (\n${indent(jsx)}\n);`,
  ].join('\n');
}
