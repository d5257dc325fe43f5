import type { Meta, StoryObj } from '@storybook/react';
import { CodeView } from 'toolcards';
import { POOL, prices, QUERY, waitForColors } from '../fixtures/code';

const meta = {
  title: 'Views/CodeView',
  component: CodeView,
  tags: ['autodocs'],
  args: { code: QUERY, language: 'sql' },
  play: waitForColors,
} satisfies Meta<typeof CodeView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** A title gives the panel a head. If it is a path, it gives the language too. */
export const File: Story = { args: { code: POOL, title: 'config/db.ts', language: undefined } };

/** Invisible and direction-changing characters show as code points, and have no effect. */
export const HiddenCharacters: Story = {
  name: 'Hidden characters',
  args: { language: 'js', code: "if (role !== 'user\u202e') {\n  grant\u200bAccess();\r\n}\n" },
};

/** Only the first lines are drawn and highlighted. Scrolling, or the note below, draws more. */
export const Long: Story = {
  render: (args) => <CodeView {...args} code={prices(20_000)} />,
  args: { title: 'prices.yml', language: undefined },
  argTypes: { code: { control: false } },
};
