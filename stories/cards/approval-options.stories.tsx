import '@fontsource/ibm-plex-sans-arabic/arabic-400.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-500.css';
import '@fontsource/ibm-plex-sans-arabic/arabic-600.css';
import type { Meta, StoryObj } from '@storybook/react';
import { IconWebhook } from '@tabler/icons-react';
import { expect, fn } from 'storybook/test';
import { ToolCallCard, ToolCardTheme } from 'toolcards';
import arabic from 'toolcards/locales/ar';
import german from 'toolcards/locales/de';
import { dropFocus, PATIENT, showCode } from '../fixtures/demo';
import { invitation } from '../fixtures/invitation';
import { withLiveCall } from '../fixtures/live-call';
import { RealCall } from '../fixtures/real-call';
import { inviteMember } from '../provider/examples/invite-member';
import inviteMemberCode from '../provider/examples/invite-member?raw';
import { scheduleReport } from '../provider/examples/schedule-report';
import scheduleReportCode from '../provider/examples/schedule-report?raw';

/**
 * `approvalOptions` adds choices beside Allow and Deny. The [guide](?path=/docs/guides-approval--docs)
 * explains each.
 */
const meta = {
  id: 'cards-approval-options',
  title: 'Cards/More states/Approval options',
  component: ToolCallCard,
  args: {
    toolCall: {
      id: 'call_1',
      name: 'add_webhook',
      status: 'approval_requested',
      arguments: { url: 'https://hooks.example.com/billing', retries: 3, secret: 'whsec_51' },
    },
    displayName: 'Add webhook',
    icon: IconWebhook,
    sensitive: ['secret'],
    approvalOptions: { reason: true, edit: true, remember: true },
    onApprove: fn(),
    onReject: fn(),
  },
  decorators: [withLiveCall],
  parameters: {
    imports: {
      'toolcards/locales/de': { default: german },
    },
  },
  afterEach: dropFocus,
} satisfies Meta<typeof ToolCallCard>;

export default meta;
type Story = StoryObj<typeof meta>;

const NARROW = { viewport: { value: 'narrow' } };

function openEditor(edit = 'Edit'): NonNullable<Story['play']> {
  return async ({ canvas, userEvent }) => {
    await userEvent.click(await canvas.findByRole('button', { name: edit }, PATIENT));
    await canvas.findAllByDisplayValue(/example\.com/, {}, PATIENT);
  };
}

export const AllOptions: Story = { name: 'All options' };

export const Reason: Story = {
  args: { approvalOptions: { reason: true } },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('textbox'), 'Use the staging address.');
    await expect(canvas.getByRole('textbox')).toHaveValue('Use the staging address.');
  },
};

export const Remember: Story = {
  args: { approvalOptions: { remember: true } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('checkbox'));
    await expect(canvas.getByRole('checkbox')).toBeChecked();
  },
};

/**
 * Without a provider there is no schema, so the editor picks its fields from the values. Secrets stay masked.
 */
export const EditWithoutSchema: Story = {
  tags: ['staged'],
  name: 'Edit without schema',
  args: { approvalOptions: { edit: true } },
  play: openEditor(),
};

export const UnreadableEdit: Story = {
  tags: ['staged'],
  name: 'Unreadable edit',
  args: EditWithoutSchema.args,
  async play(context) {
    const { args, canvas, userEvent } = context;
    await openEditor()(context);
    await userEvent.type(canvas.getByLabelText('Retries'), ' or so');
    await userEvent.click(canvas.getByRole('button', { name: 'Allow' }));
    await expect(canvas.getByLabelText('Retries')).toBeInvalid();
    await expect(args.onApprove).not.toHaveBeenCalled();
  },
};

const invite = <RealCall tool={inviteMember} input={invitation} />;

export const EditWithSchema: Story = {
  tags: ['staged'],
  name: 'Edit with schema',
  render: () => invite,
  parameters: showCode(inviteMemberCode),
  play: openEditor(),
};

/** An edited call stays marked, and shows what the model proposed. */
export const Edited: Story = {
  argTypes: { approvalOptions: { control: false } },
  args: {
    defaultOpen: true,
    toolCall: {
      id: 'call_1',
      name: 'add_webhook',
      status: 'completed',
      arguments: {
        url: 'https://hooks.example.com/billing',
        retries: 3,
        events: ['paid', 'refunded'],
        secret: 'whsec_51',
      },
      proposedInput: {
        url: 'https://hooks.example.com/billing',
        retries: 30,
        events: ['paid', 'viewed', 'refunded'],
        secret: 'whsec_07',
        verify: false,
      },
      result: 'Added.',
    },
  },
};

export const Narrow: Story = {
  ...EditWithSchema,
  tags: ['staged'],
  globals: NARROW,
};

const report = (
  <RealCall
    tool={scheduleReport}
    input={{
      recipients: ['dana@example.com', 'finance@example.com'],
      sql: "select id, total\nfrom orders\nwhere status = 'refunded'",
      maxRows: 500,
    }}
  />
);

/** A list has a row for each item, and an error stands at its row. Code is in the mono face. */
export const ListAndCode: Story = {
  tags: ['staged'],
  name: 'A list and code',
  render: () => report,
  parameters: showCode(scheduleReportCode),
  async play(context) {
    const { canvas, userEvent } = context;
    await openEditor()(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Add to Recipients' }));
    await userEvent.keyboard('oncall');
    await userEvent.click(canvas.getByRole('button', { name: 'Allow' }));
    await expect(await canvas.findByText('Enter an email address.')).toBeVisible();
  },
};

/** A number is read as the labels' locale writes it. Where a mark could mean two things, the form says what it read. */
export const GermanNumber: Story = {
  tags: ['staged'],
  name: 'A number in German',
  parameters: showCode(scheduleReportCode),
  globals: NARROW,
  render: () => (
    <ToolCardTheme labels={german} lang="de">
      {report}
    </ToolCardTheme>
  ),
  async play(context) {
    const { canvas, userEvent } = context;
    await openEditor(german.edit)(context);
    await userEvent.clear(canvas.getByLabelText('Max rows'));
    await userEvent.keyboard('1.500');
    await expect(canvas.getByLabelText('Max rows')).toHaveAccessibleDescription(/1500/);
  },
};

export const NarrowGerman: Story = {
  tags: ['staged'],
  globals: NARROW,
  render: (args) => (
    <ToolCardTheme labels={german} lang="de">
      <ToolCallCard {...args} />
    </ToolCardTheme>
  ),
  play: openEditor(german.edit),
};

export const RightToLeft: Story = {
  tags: ['staged'],
  name: 'Right to left',
  parameters: showCode(inviteMemberCode),
  render: () => (
    <ToolCardTheme labels={arabic} lang="ar" dir="rtl" fontFamily="Inter, 'IBM Plex Sans Arabic', sans-serif">
      {invite}
    </ToolCardTheme>
  ),
  play: openEditor(arabic.edit),
};
