import type { Meta, StoryObj } from '@storybook/react';
import { DiffView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { LARGER_POOL, PATCH, POOL, prices, waitForColors } from '../fixtures/code';
import { showCode } from '../fixtures/demo';

/**
 * Shows what an edit changes, by line and by word, and folds the unchanged lines. Give it the text before and
 * after, or a patch.
 */
const meta = {
  title: 'Views/DiffView',
  component: DiffView,
  tags: ['autodocs'],
  parameters: {
    page: {
      styles: ['diff-view', 'code-lines', 'panel'],
      keys: [
        ['`Tab`', "Moves to the panel's buttons, to the lines, and to each folded run."],
        ['`Enter`, `Space`', 'Shows the lines of a folded run.'],
        ['`↑`, `↓`, `Home`, `End`', 'Scrolls the focused box.'],
        ['`Escape`', 'Closes the enlarged view.'],
      ],
    },
  },
} satisfies Meta<typeof DiffView>;

export default meta;
type Story = StoryObj<typeof DiffView>;

export const Playground: Story = {
  args: {
    path: 'config/db.ts',
    before: POOL,
    after: LARGER_POOL,
    startLine: undefined,
    patch: undefined,
    language: undefined,
  },
  argTypes: { patch: { control: 'text' } },
  play: waitForColors,
};

/** `startLine` numbers an excerpt as the file does. */
export const Excerpt: Story = {
  args: {
    path: 'checkout/pay.py',
    startLine: 148,
    before: 'charge(card, retries=0)',
    after: 'charge(card, retries=3)',
  },
  play: waitForColors,
};

/** A patch may hold several files, with renames, modes and binary files. */
export const Patch: Story = { args: { patch: PATCH }, play: waitForColors };

/** The colours of `git diff --color` are taken off. A hunk's heading stands above it. */
export const FromGit: Story = {
  name: 'From git',
  args: {
    patch: [
      '\u001b[1m--- a/checkout/pay.py\u001b[m',
      '\u001b[1m+++ b/checkout/pay.py\u001b[m',
      '\u001b[36m@@ -148,2 +148,2 @@\u001b[m \u001b[mdef pay(order, card):\u001b[m',
      '     order.lock()\u001b[m',
      '\u001b[31m-    charge(card, retries=0)\u001b[m',
      '\u001b[32m+\u001b[m\u001b[32m    charge(card, retries=3)\u001b[m',
    ].join('\n'),
  },
  play: waitForColors,
};

/** Changes to whitespace are made visible: tabs, spaces, line ends and the final newline. */
export const Whitespace: Story = {
  args: { before: 'build:\n\tnpm ci\n\tnpm test\ndone\n', after: 'build: \n    npm ci\n\tnpm test\r\ndone' },
};

/** Only the first lines are drawn and highlighted. Scrolling, or the note below, draws more. */
export const Long: Story = {
  render: () => (
    <DiffView path="prices.yml" before={prices(20_000)} after={prices(20_000).replaceAll('9.99', '9.49')} />
  ),
  parameters: {
    controls: { disable: true },
    ...showCode(`import { DiffView } from 'toolcards';

const prices = Array.from({ length: 20_000 }, (_, index) => \`sku_\${index + 1}: \${index % 40}.99\\n\`).join('');

export function Example() {
  return <DiffView path="prices.yml" before={prices} after={prices.replaceAll('9.99', '9.49')} />;
}`),
  },
  play: waitForColors,
};

export const NoChanges: Story = {
  name: 'No changes',
  args: { path: 'config/db.ts', before: POOL, after: POOL },
};

/** A patch that cannot be parsed is shown in full. This hunk has fewer lines than its header says. */
export const UnreadablePatch: Story = {
  name: 'Unreadable patch',
  args: { patch: '--- a/config/db.ts\n+++ b/config/db.ts\n@@ -11,3 +11,3 @@\n-  size: 5,\n+  size: 25,\n' },
};

/** The diff replaces the card's arguments. In a tool, return the view from `renderArguments`. */
export const Composition: Story = {
  play: waitForColors,
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Edit file" />
      <ToolCardBody>
        <DiffView path="config/db.ts" before="size: 5," after="size: 25," startLine={12} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
