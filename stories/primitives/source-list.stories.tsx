import type { Meta, StoryObj } from '@storybook/react';
import { SourceList, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

/**
 * Lists the pages that a call used as sources. Only a web or mail address becomes a link, so a source cannot
 * run a script.
 */
const meta = {
  title: 'Primitives/SourceList',
  component: SourceList,
  tags: ['autodocs'],
  args: {
    label: 'Sources',
    sources: [
      { title: 'Rotating keys', sourceUrl: 'https://docs.example.com/keys' },
      { title: 'Authentication', sourceUrl: 'https://docs.example.com/auth' },
      { title: 'Runbook', sourceUrl: 'file:///srv/runbook.md' },
    ],
  },
  parameters: {
    page: {
      keys: [
        ['`Tab`', 'Moves from link to link.'],
        ['`Enter`', 'Opens the focused source.'],
      ],
    },
  },
} satisfies Meta<typeof SourceList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

export const WithoutLabel: Story = { name: 'Without label', args: { label: undefined } };

/** A search card lists what it found. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Search the docs" summary="rotate a key" />
      <ToolCardBody>
        <SourceList
          label="Sources"
          sources={[{ title: 'Rotating keys', sourceUrl: 'https://docs.example.com/keys' }]}
        />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
