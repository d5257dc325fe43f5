import type { Meta, StoryObj } from '@storybook/react';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { AgentProvider } from 'toolcards';
import type { Script } from 'toolcards/transports';
import { freezeClock } from '../fixtures/clock';
import { demoModel, dropFocus, expectAnswer, PATIENT, Replay, showCode } from '../fixtures/demo';
import { InvoicePage } from './examples/invoice-page';
import invoicePageCode from './examples/invoice-page?raw';

const APPLIED = 'The discount is applied.';
const NOT_APPLIED = 'The discount was not applied.';

const script: Script = [
  ({ tools }) =>
    tools.length > 0
      ? { toolCalls: [{ name: 'apply_discount', input: { percent: 10 } }] }
      : 'Open an invoice first.',
  ({ messages }) => {
    const last = messages.at(-1);
    return last?.role === 'assistant' && last.toolCalls[0]?.status === 'completed' ? APPLIED : NOT_APPLIED;
  },
];

function App(): ReactElement {
  const [isOpen, setOpen] = useState(true);
  return (
    <AgentProvider transport={demoModel(script)}>
      <div style={{ display: 'grid', gap: 12 }}>
        <div className="demo-bar">
          {isOpen ? <InvoicePage /> : 'No invoice is open.'}
          <button type="button" onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Close the invoice' : 'Open the invoice'}
          </button>
        </div>
        <Replay prompt="Take 10% off this invoice." />
      </div>
    </AgentProvider>
  );
}

// No doc comment here: Storybook would put it in `parameters`, in place of the code to show.
export default {
  title: 'Live/Tools of a page',
  render: () => <App />,
  beforeEach: freezeClock,
  afterEach: dropFocus,
  parameters: showCode(invoicePageCode),
} satisfies Meta;

/** The tool reads and sets its page's state. */
export const OnItsPage: StoryObj = {
  name: 'On its page',
  async play({ canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow' }, PATIENT));
    await expectAnswer(canvasElement, APPLIED);
    await expect(canvas.getByText('Invoice 2041: €180')).toBeVisible();
  },
};

/** The page closes while its call waits. The call fails, and its card keeps its icon and summary. */
export const PageClosed: StoryObj = {
  tags: ['staged'],
  name: 'After its page has closed',
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByRole('button', { name: 'Allow' }, PATIENT);
    await userEvent.click(canvas.getByRole('button', { name: 'Close the invoice' }));
    await expectAnswer(canvasElement, NOT_APPLIED);
    await expect(canvas.getByText('10% off')).toBeVisible();
  },
};
