import type { Meta, StoryObj } from '@storybook/react';
import { CodeView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { POOL, prices, QUERY, waitForColors } from '../fixtures/code';
import { showCode } from '../fixtures/demo';

/**
 * Highlighted code that a person can approve: every character is shown, and none can hide. The highlighter
 * loads on demand, and the text does not move when it arrives.
 */
const meta = {
  title: 'Views/CodeView',
  component: CodeView,
  tags: ['autodocs'],
  args: { code: QUERY, language: 'sql' },
  play: waitForColors,
  parameters: {
    page: {
      styles: ['code-view', 'code-lines', 'panel'],
      keys: [
        ['`Tab`', "Moves to the panel's buttons, and to the code."],
        ['`↑`, `↓`, `Home`, `End`', 'Scrolls the focused box.'],
        ['`Escape`', 'Closes the enlarged view.'],
      ],
    },
  },
} satisfies Meta<typeof CodeView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { title: undefined } };

/** A title adds a header to the panel. If the title is a path, it also sets the language. */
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
  parameters: {
    controls: { disable: true },
    ...showCode(`import { CodeView } from 'toolcards';

const prices = Array.from({ length: 20_000 }, (_, index) => \`sku_\${index + 1}: \${index % 40}.99\\n\`).join('');

export function Example() {
  return <CodeView title="prices.yml" code={prices} />;
}`),
  },
};

/** The statement replaces the card's arguments. In a tool, return the view from `renderArguments`. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Run query" durationMs={320} />
      <ToolCardBody>
        <CodeView language="sql" code={QUERY} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
