import type { Meta, StoryObj } from '@storybook/react';
import { StatusHeader, TableView, ToolCardBody, ToolCardRoot } from 'toolcards';
import { dropFocus } from '../fixtures/demo';
import { PLAYS_IN_DOCS, stagedPress } from '../fixtures/staged-press';
import { slowQueries } from '../fixtures/views';

/**
 * A table of records with a fixed header, which a person can sort, copy or save as CSV. The default card uses
 * it for a result that is a list of records.
 */
const meta = {
  title: 'Views/TableView',
  component: TableView,
  tags: ['autodocs'],
  args: { rows: slowQueries(60) },
  afterEach: dropFocus,
  parameters: {
    page: {
      styles: ['table-view', 'panel'],
      keys: [
        ['`Tab`', "Moves to the panel's buttons, to the table, and to each column's head."],
        ['`Enter`, `Space`', 'Sorts by the focused column: upwards, downwards, then as it was.'],
        ['`↑`, `↓`, `Home`, `End`', 'Scrolls the focused box.'],
        ['`Escape`', 'Closes the enlarged view.'],
      ],
    },
  },
} satisfies Meta<typeof TableView>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Playground: Story = {
  args: { columns: [{ key: 'query' }, { key: 'calls' }, { key: 'mean_ms' }] },
};

/**
 * Pressing a column's header sorts ascending, then descending, and then restores the original order. Amounts
 * such as `$1,200.00` and `-5%` sort by size. Where a column leaves the decimal mark open, the locale decides.
 */
export const Sorted: Story = {
  tags: ['staged'],
  args: { rows: slowQueries(4) },
  parameters: PLAYS_IN_DOCS,
  play: (context) => stagedPress(context, 'Mean ms'),
};

/** `columns` picks the fields, orders them and names them, on screen and in an export. */
export const ChosenColumns: Story = {
  name: 'Chosen columns',
  args: {
    rows: slowQueries(3),
    columns: [{ key: 'query' }, { key: 'mean_ms', title: 'Mean time (ms)' }],
  },
};

/** Text that could pass for another value has quotes, and a hidden character shows as its code point. */
export const ExactValues: Story = {
  name: 'Exact values',
  args: {
    rows: [
      { user: 'admin', balance: -12.5, note: null, roles: ['owner', 'billing'] },
      { user: 'ad\u200bmin', balance: 0, note: 'null', roles: [] },
      { user: ' Zoë', balance: '640.00', note: '' },
    ],
  },
};

/** The footer counts the columns that are out of view. */
export const Wide: Story = {
  args: {
    rows: [1, 2, 3].map((week) => ({
      week,
      ...Object.fromEntries(
        Array.from({ length: 16 }, (_cell, shop) => [`shop_${shop + 1}`, week * 310 + shop]),
      ),
    })),
  },
};

export const Empty: Story = {
  args: { rows: [], columns: [{ key: 'query' }, { key: 'calls' }] },
  argTypes: { rows: { control: false } },
};

/** The rows are the card's result. In a tool, return the view from `renderResult`. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Find slow queries" detail="3 rows" />
      <ToolCardBody>
        <TableView rows={slowQueries(3)} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
