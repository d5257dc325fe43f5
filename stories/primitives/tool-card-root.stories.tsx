import type { Meta, StoryObj } from '@storybook/react';
import { ApprovalBar, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { showRender } from '../fixtures/show-render';
import source from './tool-card-root.stories.tsx?raw';

const meta = {
  title: 'Primitives/ToolCardRoot',
  component: ToolCardRoot,
  tags: ['autodocs'],
  args: { status: 'approval_requested', tone: 'default' },
  render: (args) => (
    <ToolCardRoot {...args}>
      <StatusHeader status={args.status} title="Publish release" />
      <ToolCardBody>Version 2.4.0 goes to every customer.</ToolCardBody>
      {args.status === 'approval_requested' && <ApprovalBar onApprove={() => {}} onReject={() => {}} />}
    </ToolCardRoot>
  ),
} satisfies Meta<typeof ToolCardRoot>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {};

/** With `asChild`, the cards are the items of a list, one header is a link, and a body is a paragraph. */
export const OwnElements: Story = {
  name: 'Your own elements',
  parameters: showRender(source, 'OwnElements'),
  render: () => (
    <ol style={{ display: 'grid', gap: 8, margin: 0, padding: 0 }}>
      <ToolCardRoot asChild status="completed" defaultOpen>
        <li>
          <StatusHeader status="completed" title="Build release" durationMs={4200} />
          <ToolCardBody asChild>
            <p>Version 2.4.0 is ready to publish.</p>
          </ToolCardBody>
        </li>
      </ToolCardRoot>
      <ToolCardRoot asChild status="error">
        <li>
          <StatusHeader asChild collapsible={false} status="error" title="Publish release">
            <a href="https://example.com/builds/240/log" target="_blank" rel="noreferrer" />
          </StatusHeader>
        </li>
      </ToolCardRoot>
    </ol>
  ),
};
