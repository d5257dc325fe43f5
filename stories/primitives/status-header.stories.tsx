import type { Meta, StoryObj } from '@storybook/react';
import { IconUsers } from '@tabler/icons-react';
import { StatusBadge, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';

/**
 * A card's one line: icon, title, summary, duration and status. Inside a `ToolCardRoot` it is the button
 * that opens the body, and it names the card. Anywhere else it is a plain row.
 */
const meta = {
  title: 'Primitives/StatusHeader',
  component: StatusHeader,
  tags: ['autodocs'],
  args: { status: 'completed', title: 'Search users', summary: 'finance team', durationMs: 320 },
  parameters: {
    page: { keys: [['`Enter`, `Space`', 'Opens or closes the card. A plain row is no tab stop.']] },
  },
} satisfies Meta<typeof StatusHeader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  args: {
    iconColor: undefined,
    detail: undefined,
    mark: undefined,
    badge: undefined,
    start: undefined,
    actions: undefined,
    children: undefined,
  },
};

/** Until the arguments give a summary, a skeleton holds its place. */
export const Pending: Story = { args: { status: 'pending', summary: undefined, durationMs: undefined } };

/** Pass `startedAt` too, and the seconds since then tick beside the status. */
export const Running: Story = { args: { status: 'executing', durationMs: undefined } };

/** A summary is cut to one line, except where the person has to decide on it. */
export const NeedsApproval: Story = {
  name: 'Needs approval',
  args: {
    status: 'approval_requested',
    title: 'Send email',
    summary: 'Invoice 2041 is overdue, to billing@example.com and audit@example.com',
    durationMs: undefined,
  },
};

/** `detail` takes the place of the duration. */
export const WithDetail: Story = {
  name: 'With a detail',
  args: { icon: IconUsers, iconColor: '#14b8a6', detail: '3 people' },
  argTypes: { durationMs: { control: false } },
};

/** A header with no body below it is a plain row, with no chevron. */
export const NotCollapsible: Story = {
  name: 'Not collapsible',
  args: { collapsible: false },
  render: (args) => (
    <ToolCardRoot status={args.status}>
      <StatusHeader {...args} />
    </ToolCardRoot>
  ),
};

/**
 * `start` replaces the icon, and with `badge={false}` the chevron follows the text. `actions` stand outside the
 * header's button, so they may be links. They drop below the header before they would squeeze its title.
 */
export const StartAndActions: Story = {
  name: 'With start and actions',
  render: () => (
    <div style={{ display: 'grid', gap: 8 }}>
      {[560, 288].map((maxWidth) => (
        <ToolCardRoot key={maxWidth} status="completed" style={{ maxWidth }}>
          <StatusHeader
            status="completed"
            title="Found 3 rows"
            durationMs={301}
            start={<StatusBadge status="completed" iconOnly />}
            badge={false}
            actions={
              <>
                <small>$0.004</small>
                <a
                  href="https://example.com/traces/1"
                  target="_blank"
                  rel="noreferrer"
                  style={{ color: 'inherit' }}
                >
                  Trace
                </a>
              </>
            }
          />
          <ToolCardBody>Three people are in the finance team.</ToolCardBody>
        </ToolCardRoot>
      ))}
    </div>
  ),
};

/** Without a `toolCall` on the root, give the root and the header the same status. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed">
      <StatusHeader
        status="completed"
        title="Search users"
        icon={IconUsers}
        summary="finance team"
        durationMs={320}
      />
      <ToolCardBody>Three people are in the finance team.</ToolCardBody>
    </ToolCardRoot>
  ),
};
