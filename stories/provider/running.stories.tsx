import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { AgentProvider } from 'toolcards';
import type { Script } from 'toolcards/transports';
import { freezeClock, latency, stall } from '../fixtures/clock';
import {
  cardStatuses,
  demoModel,
  dropFocus,
  expectAnswer,
  PATIENT,
  Replay,
  showCode,
} from '../fixtures/demo';
import { exportInvoices, type Ledger } from './examples/export-invoices';
import exportInvoicesCode from './examples/export-invoices?raw';

// No doc comment here: Storybook would put it in `parameters`, in place of the code to show.
export default {
  title: 'Live/While it runs',
  beforeEach: freezeClock,
  afterEach: dropFocus,
  parameters: showCode(exportInvoicesCode),
} satisfies Meta;

const EXPORTED = 'The export is ready.';
const UNFINISHED = 'The export did not finish.';
const PAGE_SIZE = 20;

const script: Script = [
  { toolCalls: [{ name: 'export_invoices', input: { quarter: '2026-Q3' } }] },
  ({ messages }) => {
    const last = messages.at(-1);
    return last?.role === 'assistant' && last.toolCalls[0]?.status === 'completed' ? EXPORTED : UNFINISHED;
  },
];

/** Three pages, each of which arrives when `wait` has ended. */
function ledgerThat(wait: (page: number) => Promise<void>): Ledger {
  return {
    count: 3 * PAGE_SIZE,
    pageSize: PAGE_SIZE,
    async readPage(_quarter, offset, signal) {
      await wait(offset / PAGE_SIZE);
      signal.throwIfAborted();
      return Array.from({ length: PAGE_SIZE }, (_, index) => `inv_${2000 + offset + index}`);
    },
  };
}

function exportFrom(ledger: Ledger, tool = exportInvoices): StoryObj['render'] {
  return function Export() {
    return (
      <AgentProvider transport={demoModel(script)} tools={[tool]} context={{ ledger }}>
        <Replay prompt="Export last quarter." />
      </AgentProvider>
    );
  };
}

const stallsOnLastPage = ledgerThat((page) => (page < 2 ? latency(1000) : stall()));

/** The last page never comes, so there is time to press Cancel. */
export const Progress: StoryObj = {
  name: 'Progress and elapsed time',
  render: exportFrom(stallsOnLastPage),
  async play({ canvas }) {
    await expect(await canvas.findByText('40 of 60', {}, PATIENT)).toBeVisible();
    await expect(await canvas.findByText(/^2\s?s/, {}, PATIENT)).toBeVisible();
  },
};

/** Cancel aborts the call's signal. The model is told, and the turn goes on. */
export const Cancel: StoryObj = {
  render: Progress.render,
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByText('40 of 60', {}, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Cancel' }));
    await expectAnswer(canvasElement, UNFINISHED);
    await expect(cardStatuses(canvasElement)).toEqual(['stopped']);
  },
};

/** Here `timeoutMs` is two seconds, and the service stalls. */
export const Timeout: StoryObj = {
  render: exportFrom(
    ledgerThat(() => stall(2000)),
    { ...exportInvoices, timeoutMs: 2000 },
  ),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, UNFINISHED);
    await expect(canvas.getByText(/Timed out after/)).toBeVisible();
  },
};

let attempts = 0;
const failsEveryOtherTime = ledgerThat(async (page) => {
  await latency(200);
  if (page === 0 && ++attempts % 2 === 1) throw new Error('The ledger answered 503.');
});

/** The first attempt fails. Retry runs the call again, and the model's answer is replaced. */
export const Retry: StoryObj = {
  beforeEach: () => void (attempts = 0),
  render: exportFrom(failsEveryOtherTime),
  async play({ canvas, canvasElement, userEvent }) {
    await expectAnswer(canvasElement, UNFINISHED);
    await userEvent.click(canvas.getByRole('button', { name: 'Retry' }));
    await expectAnswer(canvasElement, EXPORTED);
    await waitFor(() => expect(cardStatuses(canvasElement)).toEqual(['completed']));
    await expect(canvas.queryByText(UNFINISHED)).toBeNull();
  },
};
