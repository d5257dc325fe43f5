import type { Meta, StoryObj } from '@storybook/react';
import { LogView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { FAILED_TEST, PALETTE, passedTests, RUNNING_TEST } from '../fixtures/logs';

/**
 * A terminal's output, with its colours and rewritten lines. It scrolls to new output until the person
 * scrolls up. The default card uses it for what a tool passes to `reportOutput`.
 */
const meta = {
  title: 'Views/LogView',
  component: LogView,
  tags: ['autodocs'],
  args: { command: 'npm test -- checkout', text: passedTests(2).join('') + FAILED_TEST },
  parameters: {
    page: {
      styles: ['log-view', 'panel'],
      keys: [
        ['`Tab`', "Moves to the panel's buttons, and to the log."],
        ['`↑`, `↓`, `Page Up`, `Page Down`, `Home`, `End`', 'Scrolls the focused log.'],
        ['`Escape`', 'Closes the enlarged view.'],
      ],
    },
  },
} satisfies Meta<typeof LogView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = { args: { running: undefined, droppedLines: undefined } };

/** The end stays in view. Scrolling up holds the text still, and draws earlier lines. */
export const Running: Story = { args: { text: passedTests(221).join('') + RUNNING_TEST, running: true } };

/** Every colour becomes one of the `--tc-code-*` tokens, so none can hide a word. */
export const Colours: Story = { args: { command: undefined, text: PALETTE } };

/** A program that moves its cursor to redraw lines shows as it does in a terminal. */
export const Redrawn: Story = {
  args: {
    command: 'docker push shop/api',
    running: true,
    text: [
      '5f70bf18: Preparing\na3ed95ca: Preparing\n9c1b6dd6: Preparing\n',
      '\u001b[3A\u001b[2K5f70bf18: Layer already exists\r\u001b[3B',
      '\u001b[2A\u001b[2Ka3ed95ca: Pushed\r\u001b[2B',
      '\u001b[1A\u001b[2K9c1b6dd6: Pushing [=========>     ] 41.2MB/64MB\r\u001b[1B',
    ].join(''),
  },
};

export const DroppedLines: Story = {
  name: 'Dropped lines',
  args: { text: passedTests(3).join(''), droppedLines: 18_204 },
};

/** A card for a command shows its log as the result. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Run tests" durationMs={4200} />
      <ToolCardBody>
        <LogView
          command="npm test"
          text={'\u001b[32m✓\u001b[0m cart.test.ts\n\u001b[32m✓\u001b[0m checkout.test.ts\n2 passed'}
        />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
