import '@fontsource-variable/source-serif-4/index.css';
import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { ToolCardTheme, type ToolCallCardProps } from 'toolcards';
import shadcnSheet from 'toolcards/shadcn.css?raw';
import { sampleCards } from '../fixtures/calls';
import { showCode } from '../fixtures/demo';
import { LiveCards } from './live-cards';
import { OwnParts } from './own-parts/own-parts';
import ownPartsCode from './own-parts/own-parts?raw';
import './themes/console.css';
import consoleCode from './themes/console.css?raw';
import './themes/journal.css';
import journalCode from './themes/journal.css?raw';
import './themes/pages.css';

export default {
  title: 'Theming/Themes',
  parameters: { frame: { width: 1040 }, controls: { disable: true } },
} satisfies Meta;

// A tool's own colour would compete with the theme's.
const cards = Object.values<ToolCallCardProps>(sampleCards).map((card) => ({
  ...card,
  iconColor: undefined,
  defaultOpen: card.toolCall.status === 'completed',
}));
const isLeft = ({ toolCall }: ToolCallCardProps): boolean =>
  ['pending', 'approval_requested', 'executing', 'stopped'].includes(toolCall.status);

function themed(name: string, code: string): StoryObj {
  return {
    render: () => (
      <div className={`product theme-${name}`}>
        <LiveCards cards={cards.filter(isLeft)} />
        <LiveCards cards={cards.filter((card) => !isLeft(card))} />
      </div>
    ),
    parameters: { docs: { source: { code, language: 'css' } } },
  };
}

export const Console: StoryObj = themed('console', consoleCode);

export const Journal: StoryObj = themed('journal', journalCode);

// The sheet is meant for a whole app, so here it is confined to this story, and the toolbar stands in for `.dark`.
const confinedShadcn = `@scope (.theme-shadcn) { ${shadcnSheet.replace(':root', ':scope')} }`;

export const Shadcn: StoryObj = {
  ...themed('shadcn', "@import 'toolcards/styles.css';\n@import 'toolcards/shadcn.css';"),
  name: 'shadcn/ui',
  decorators: [
    (Story) => (
      <>
        <style>{confinedShadcn}</style>
        <Story />
      </>
    ),
  ],
};

/** The inner theme changes the accent and one word, and inherits the corners and the other word. */
export const Nested: StoryObj = {
  render: () => (
    <div style={{ display: 'grid', gap: 12 }}>
      <ToolCardTheme accentColor="#0d9488" radius="round" labels={{ allow: 'Approve', deny: 'Not now' }}>
        <LiveCards cards={[sampleCards.approval_requested]} />
        <ToolCardTheme accentColor="#db2777" labels={{ allow: 'Send invite' }}>
          <LiveCards cards={[sampleCards.approval_requested]} />
        </ToolCardTheme>
      </ToolCardTheme>
    </div>
  ),
  parameters: {
    frame: { width: 560 },
    ...showCode(`import { ToolCallCard, ToolCardTheme, type ToolCallCardProps } from 'toolcards';

export function Nested(props: ToolCallCardProps) {
  return (
    <ToolCardTheme accentColor="#0d9488" radius="round" labels={{ allow: 'Approve', deny: 'Not now' }}>
      <ToolCallCard {...props} />
      <ToolCardTheme accentColor="#db2777" labels={{ allow: 'Send invite' }}>
        <ToolCallCard {...props} />
      </ToolCardTheme>
    </ToolCardTheme>
  );
}`),
  },
};

/** The app's own button, Lucide's icons and one added class. */
export const Replaced: StoryObj = {
  name: 'Own button and icons',
  render: () => (
    <OwnParts>
      <LiveCards
        cards={cards.filter(({ toolCall }) => ['approval_requested', 'completed'].includes(toolCall.status))}
      />
    </OwnParts>
  ),
  parameters: { frame: { width: 560 }, ...showCode(ownPartsCode) },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Enlarge' }, { timeout: 15_000 })).toHaveClass(
      'pill',
    );
  },
};
