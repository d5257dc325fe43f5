import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { StatusHeader, ToolCardBody, ToolCardRoot, ValueView } from 'toolcards';
import { showCode } from '../fixtures/demo';
import { PLAYS_IN_DOCS, stagedPress } from '../fixtures/staged-press';
import { Example as BeyondJsonExample } from './examples/beyond-json';
import beyondJsonCode from './examples/beyond-json.tsx?raw';
import { Example as LargeExample } from './examples/large';
import largeCode from './examples/large.tsx?raw';

/**
 * Shows any JavaScript value exactly, as fields, a table, a tree or text, whichever suits it. The default
 * card uses it for arguments and results.
 */
const meta = {
  title: 'Primitives/ValueView',
  component: ValueView,
  tags: ['autodocs'],
  decorators: [
    (Story) => (
      <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 12 }}>
        <Story />
      </div>
    ),
  ],
  parameters: {
    page: {
      keys: [
        ['`Tab`', 'Moves to Raw JSON, Copy, each mask, and each box that scrolls. A tree is one stop.'],
        ['`↑`, `↓`', 'In a tree, moves to the row above or below.'],
        [
          '`→`, `←`',
          'Opens or folds a row, or moves to its child or parent. They swap in right-to-left text.',
        ],
        ['`Home`, `End`', 'Moves to the first or the last row.'],
        ['`Enter`, `Space`', 'Opens or folds a row, or shows more.'],
      ],
    },
  },
} satisfies Meta<typeof ValueView>;

export default meta;
type Story = StoryObj<typeof meta>;

const users = [
  { email: 'payroll@example.com', role: 'owner', projects: 12 },
  { email: 'audit@example.com', role: 'viewer', projects: 3 },
  { email: 'billing@example.com', role: 'admin', projects: 0 },
];

const order = {
  orderId: 'ord_7731',
  tags: ['priority', 'gift'],
  shipping: {
    carrier: 'DHL',
    address: { city: 'Lisbon', postcode: '1100', lines: ['Rua Augusta 24', '3rd floor'] },
    insured: true,
  },
  items: [
    { sku: 'KB-75', quantity: 1, price: 129.9 },
    { sku: 'CB-02', quantity: 2, price: 8.5, note: 'Braided' },
  ],
};

/** A flat object reads as labels and values. Without a `label`, the buttons share the first line. */
export const Fields: Story = {
  args: {
    value: { project: 'Billing service', email: 'new.hire@example.com', seatCount: 3, send_invite: true },
    label: undefined,
  },
};

/** A list of records is a table. The label columns of views above one another line up. */
export const Table: Story = {
  args: { label: 'Result', value: users },
  render: (args) => (
    <>
      <ValueView label="Arguments" value={{ query: 'finance team', limit: 3 }} />
      <ValueView {...args} />
    </>
  ),
};

/** Each field takes the shape that suits it. In a tree, the arrow keys move and fold; Home and End jump. */
export const Nested: Story = { args: { label: 'Result', value: order } };

/** Line breaks are kept. A long text or list scrolls in its own box, so the keys after it stay in sight. */
export const Text: Story = {
  args: {
    label: 'Arguments',
    value: {
      to: 'billing@example.com',
      body: 'Hello,\n\nInvoice 2041 was due on 1 March and is still open. Could you tell us when to expect the payment?\n\nIf it has already been sent, please ignore this message.\n\nThe invoice is attached again, with our bank details on its last page.\n\nThank you',
      signature: 'Accounts team\nExample Ltd',
      invoices: Array.from({ length: 40 }, (_, index) => `inv_${2041 + index}`),
      bcc: 'audit@example.com',
    },
  },
};

/** Quotes appear where a string could pass for something else, and hidden characters show as code points. */
export const Exact: Story = {
  args: {
    label: 'Arguments',
    value: {
      number: 1,
      numberAsText: '1',
      flag: true,
      flagAsText: 'true',
      emptyText: '',
      padded: ' admin ',
      negativeZero: -0,
      sum: 0.1 + 0.2,
      userId: 7,
      user_id: 8,
      file: 'invoice\u202efdp.exe',
      account: 'ad\u200bmin',
      markup: '<b>stays text</b>',
    },
  },
};

/** Empty and falsy results are still shown. */
export const Empty: Story = {
  args: { value: 0 },
  render: () => (
    <>
      <ValueView value={0} />
      <ValueView value={false} />
      <ValueView value="" />
      <ValueView value={null} />
      <ValueView value={undefined} />
      <ValueView value={[]} />
      <ValueView value={{}} />
    </>
  ),
};

/** Values that JSON cannot represent are shown too. */
export const BeyondJson: Story = {
  name: 'Beyond JSON',
  args: { value: undefined },
  parameters: showCode(beyondJsonCode),
  render: () => <BeyondJsonExample />,
};

/** A large value is shown in part, with a button that says how much is left. Copy gives all of it. */
export const Large: Story = {
  args: { value: undefined },
  parameters: showCode(largeCode),
  render: () => <LargeExample />,
};

/** `sensitive` keys are masked at any depth, and are not in the page until revealed. A copy masks them too. */
export const Sensitive: Story = {
  args: {
    label: 'Arguments',
    sensitive: ['inviteToken', 'apiKey', 'authorization'],
    value: {
      email: 'new.hire@example.com',
      inviteToken: 'tok_4f9a27c1',
      request: { headers: { Accept: 'application/json', Authorization: 'Bearer 81d0e6' } },
      services: [
        { name: 'Billing', apiKey: 'key_b1177' },
        { name: 'Search', apiKey: 'key_5ea2c' },
      ],
    },
  },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Reveal inviteToken' }));
    await expect(canvas.getByText('tok_4f9a27c1')).toBeVisible();
    await expect(canvasElement.innerHTML).not.toContain('key_b1177');
  },
};

/** The raw form is one click away, with the same size limits and masks. */
export const Raw: Story = {
  tags: ['staged'],
  args: {
    label: 'Arguments',
    sensitive: ['token'],
    value: { project: 'Billing service', seats: 3, token: 'tok_4f9a27c1', roles: ['admin', 'viewer'] },
  },
  parameters: PLAYS_IN_DOCS,
  play: async (context) => {
    await stagedPress(context, 'Raw JSON');
    await waitFor(() =>
      expect(context.canvas.getByRole('group', { name: 'Arguments' })).toHaveTextContent('"seats": 3'),
    );
  },
};

/** At 320 px values wrap, and a table scrolls. */
export const Narrow: Story = {
  args: { value: { notificationRecipient: 'accounts.receivable@example.com', ...order } },
  globals: { viewport: { value: 'narrow' } },
};

/** The layout mirrors; each value keeps its own direction. */
export const RightToLeft: Story = {
  name: 'Right to left',
  args: {
    label: 'النتيجة',
    dir: 'rtl',
    value: { المدينة: 'القاهرة', offset: -3, path: '/var/log/', ...order },
  },
};

export const ForcedColors: Story = {
  name: 'Forced colours',
  args: { label: 'Result', value: { file: 'invoice\u202efdp.exe', ...order } },
  parameters: { chromatic: { forcedColors: 'active' } },
};

/** One view shows what went in, and another what came out. */
export const Composition: Story = {
  args: { value: undefined },
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Create API key" />
      <ToolCardBody>
        <ValueView label="Arguments" value={{ project: 'Billing service' }} />
        <ValueView
          label="Result"
          sensitive={['apiKey']}
          value={{ apiKey: 'key_b1177', expires: '2027-01-15' }}
        />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
