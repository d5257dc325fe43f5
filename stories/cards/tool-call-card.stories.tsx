import type { Meta, StoryObj } from '@storybook/react';
import { CloudIcon } from '@heroicons/react/24/outline';
import { IconCloud } from '@tabler/icons-react';
import { Cloud } from 'lucide-react';
import { expect, fn, waitFor } from 'storybook/test';
import { ToolCallCard } from 'toolcards';
import { sampleCards } from '../fixtures/calls';
import { withLiveCall } from '../fixtures/live-call';

/**
 * The default card for one tool call, in any status. It needs no provider. It is made of public parts, which
 * [you can rearrange](?path=/docs/theming-your-own-card--docs).
 */
const meta = {
  title: 'Cards/ToolCallCard',
  component: ToolCallCard,
  tags: ['autodocs'],
  args: { onApprove: fn(), onReject: fn(), onCancel: fn(), onRetry: fn() },
  decorators: [withLiveCall],
  parameters: {
    imports: { '@heroicons/react/24/outline': { CloudIcon }, 'lucide-react': { Cloud } },
    page: {
      styles: ['tool-card'],
      keys: [
        ['`Enter`, `Space`', 'On the header, opens or closes the card. On a button, presses it.'],
        ['`Tab`', 'Moves from the header into the open card. A card never takes the focus when it appears.'],
      ],
    },
  },
} satisfies Meta<typeof ToolCallCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  args: {
    ...sampleCards.completed,
    defaultOpen: true,
    iconColor: undefined,
    tone: undefined,
    variant: undefined,
    header: undefined,
    children: undefined,
  },
};

export const Pending: Story = { tags: ['status:pending', 'closed'], args: sampleCards.pending };

export const PendingOpen: Story = {
  name: 'Pending open',
  tags: ['status:pending', 'open'],
  args: { ...sampleCards.pending, defaultOpen: true },
};

/** A person may fold the card. That hides Allow too, so nobody approves arguments that are out of view. */
export const NeedsApproval: Story = {
  name: 'Needs approval',
  tags: ['status:approval_requested', 'closed', 'staged', '!autodocs'],
  args: sampleCards.approval_requested,
  play: async ({ canvas }) => {
    canvas.getByRole('button', { expanded: true }).click();
    await waitFor(() => expect(canvas.queryByRole('button', { name: 'Allow' })).toBeNull());
  },
};

export const NeedsApprovalOpen: Story = {
  name: 'Needs approval open',
  tags: ['status:approval_requested', 'open'],
  args: sampleCards.approval_requested,
};

export const Running: Story = { tags: ['status:executing', 'closed'], args: sampleCards.executing };

export const RunningOpen: Story = {
  name: 'Running open',
  tags: ['status:executing', 'open'],
  args: { ...sampleCards.executing, defaultOpen: true },
};

export const Done: Story = { tags: ['status:completed', 'closed'], args: sampleCards.completed };

export const DoneOpen: Story = {
  name: 'Done open',
  tags: ['status:completed', 'open'],
  args: { ...sampleCards.completed, defaultOpen: true },
};

export const Failed: Story = { tags: ['status:error', 'closed'], args: sampleCards.error };

export const FailedOpen: Story = {
  name: 'Failed open',
  tags: ['status:error', 'open'],
  args: { ...sampleCards.error, defaultOpen: true },
};

export const Denied: Story = { tags: ['status:denied', 'closed'], args: sampleCards.denied };

export const DeniedOpen: Story = {
  name: 'Denied open',
  tags: ['status:denied', 'open'],
  args: { ...sampleCards.denied, defaultOpen: true },
};

export const Stopped: Story = { tags: ['status:stopped', 'closed'], args: sampleCards.stopped };

export const StoppedOpen: Story = {
  name: 'Stopped open',
  tags: ['status:stopped', 'open'],
  args: { ...sampleCards.stopped, defaultOpen: true },
};

export const Destructive: Story = {
  args: {
    ...sampleCards.denied,
    toolCall: {
      id: 'call_1',
      name: 'delete_record',
      status: 'approval_requested',
      arguments: { id: 'inv_2041', cascade: true, token: 'sk_test_51' },
    },
    sensitive: ['token'],
  },
};

/** A secret is masked wherever the call quotes it, and each mask has its own button. */
export const QuotedSecret: Story = {
  name: 'Quoted secret',
  args: {
    toolCall: {
      id: 'call_1',
      name: 'rotate_key',
      status: 'completed',
      arguments: { token: 'sk_test_51', note: 'Replaces sk_test_51' },
      result: '{"token":"sk_test_52","active":true}',
      sources: [{ title: 'Key settings', sourceUrl: 'https://example.com/keys?id=sk_test_52' }],
    },
    sensitive: ['token'],
    defaultOpen: true,
  },
};

export const SecretInAnError: Story = {
  name: 'Secret in an error',
  args: {
    toolCall: {
      id: 'call_1',
      name: 'rotate_key',
      status: 'error',
      arguments: { token: 'sk_test_51' },
      error: 'The key sk_test_51 has expired.',
      canRetry: true,
    },
    sensitive: ['token'],
  },
};

/** An approval marks spaces that could deceive, and says how much of a value is out of view. */
export const HiddenText: Story = {
  name: 'Hidden text',
  args: {
    toolCall: {
      id: 'call_1',
      name: 'run_command',
      status: 'approval_requested',
      arguments: {
        folder: '/srv/old\u00a0reports',
        user: 'deploy ',
        command: 'echo hi\n\n\n\n\n\n\n\n\nrm -rf ~',
      },
    },
  },
};

const weather = {
  id: 'call_1',
  name: 'get_weather',
  status: 'completed',
  arguments: { city: 'Lisbon' },
  result: { celsius: 21 },
  durationMs: 240,
} as const;

/** Without `displayName` the title is the tool's name. */
export const DefaultDisplayName: Story = { name: 'Default display name', args: { toolCall: weather } };

export const TablerIcon: Story = {
  name: 'Tabler icon',
  args: { toolCall: weather, displayName: 'Get weather', icon: IconCloud },
};

export const LucideIcon: Story = {
  name: 'Lucide icon',
  args: { toolCall: weather, displayName: 'Get weather', icon: Cloud },
};

export const HeroiconsIcon: Story = {
  name: 'Heroicons icon',
  args: { toolCall: weather, displayName: 'Get weather', icon: CloudIcon },
};

export const IconColor: Story = { name: 'Icon colour', args: { ...TablerIcon.args, iconColor: '#38bdf8' } };

/** Children replace the arguments and the result. */
export const CustomBody: Story = {
  name: 'Custom body',
  args: { ...IconColor.args, children: '21 °C and sunny' },
};

export const Narrow: Story = { args: sampleCards.approval_requested, parameters: { frame: { width: 320 } } };

export const LongContent: Story = {
  name: 'Long content',
  args: {
    displayName: 'Reconcile the quarterly ledger with the bank statements',
    toolCall: {
      ...sampleCards.error.toolCall,
      arguments: { sql: 'select id, total from invoices where paid_at is null order by total desc' },
      error: `The connection was reset.${'\n  at reconcile (ledger.ts:120)'.repeat(20)}`,
    },
  },
  parameters: { frame: { width: 320 } },
};
