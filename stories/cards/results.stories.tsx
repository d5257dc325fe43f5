import type { Meta, StoryObj } from '@storybook/react';
import { ToolCallCard } from 'toolcards';
import { FAILED_TEST, passedTests } from '../fixtures/logs';
import { CHART, slowQueries } from '../fixtures/views';

const meta = {
  id: 'cards-results',
  title: 'Cards/More states/Results',
  component: ToolCallCard,
  args: { defaultOpen: true },
} satisfies Meta<typeof ToolCallCard>;

export default meta;
type Story = StoryObj<typeof meta>;

function returning(name: string, result: unknown, sensitive?: string[]): Story {
  return { args: { toolCall: { id: name, name, status: 'completed', arguments: {}, result, sensitive } } };
}

export const Records: Story = returning('run_query', slowQueries(60));

export const RecordsWithSecrets: Story = {
  ...returning(
    'list_keys',
    [
      { name: 'Deploys', token: 'sk-live-4f9a2c', uses: 212 },
      { name: 'Billing', token: 'sk-live-77b1e0', uses: 9 },
    ],
    ['token'],
  ),
  name: 'Records with secrets',
};

export const TerminalColours: Story = {
  ...returning('run_tests', { exitCode: 1, stdout: passedTests(2).join('') + FAILED_TEST }),
  name: 'Terminal colours',
};

/** This is how `mcpTools` hands over a server's text, picture and resource. */
export const PictureAndResource: Story = {
  ...returning('plot_latency', [
    'Latency peaked at 14:05.',
    CHART,
    {
      uri: 'reports://latency.csv',
      mimeType: 'text/csv',
      blob: `data:text/csv;base64,${btoa('at,ms\n14:05,912')}`,
    },
  ]),
  name: 'Picture and resource',
};
