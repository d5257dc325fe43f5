import type { Meta, StoryObj } from '@storybook/react';
import type { ComponentProps } from 'react';
import { expect, fn } from 'storybook/test';
import type { Script } from 'toolcards/transports';
import { freezeClock } from '../fixtures/clock';
import { cardStatuses, Demo, dropFocus, expectAnswer, PATIENT, showCode } from '../fixtures/demo';
import * as absent from './examples/render-absent';
import absentCode from './examples/render-absent?raw';
import * as empty from './examples/render-empty';
import emptyCode from './examples/render-empty?raw';
import * as framed from './examples/render-framed';
import framedCode from './examples/render-framed?raw';
import * as jsx from './examples/render-jsx';
import jsxCode from './examples/render-jsx?raw';
import * as nothing from './examples/render-nothing';
import nothingCode from './examples/render-nothing?raw';
import * as suspends from './examples/render-suspends';
import suspendsCode from './examples/render-suspends?raw';
import * as throws from './examples/render-throws';
import throwsCode from './examples/render-throws?raw';

const ANSWER = 'Order A-1042 arrives on Friday.';
const lookUp = (id: string): { name: string; input: { id: string } } => ({
  name: 'get_order',
  input: { id },
});

const script: Script = [
  { toolCalls: [lookUp('A-1042')] },
  ({ messages }) => {
    const last = messages.at(-1);
    const found = last?.role === 'assistant' && last.toolCalls[0]?.status === 'completed';
    return found ? ANSWER : 'I did not look it up.';
  },
];

/** What `ToolCallView` shows for each thing that a tool's `render` can do. */
const meta = {
  id: 'rendering-fallback',
  title: 'Cards/Fallback',
  beforeEach: freezeClock,
  afterEach: dropFocus,
  render: (args) => <Demo {...args} />,
  args: { prompt: 'Where is order A-1042?', script },
  parameters: { controls: { disable: true } },
} satisfies Meta<ComponentProps<typeof Demo>>;

export default meta;
type Story = StoryObj<ComponentProps<typeof Demo>>;

/** With no `render`, the default card shows every status. */
export const Absent: Story = {
  name: 'No render',
  tags: ['fallback:absent'],
  args: { tools: [absent.getOrder] },
  parameters: showCode(absentCode),
  async play({ canvasElement }) {
    await expectAnswer(canvasElement, ANSWER);
    await expect(cardStatuses(canvasElement)).toEqual(['completed']);
  },
};

/** JSX replaces the whole card. */
export const ReturnsJsx: Story = {
  name: 'Returns JSX',
  tags: ['fallback:jsx'],
  args: { tools: [jsx.getOrder] },
  parameters: showCode(jsxCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, ANSWER);
    await expect(canvas.getByText('Arrives Friday')).toBeVisible();
    await expect(cardStatuses(canvasElement)).toEqual([]);
  },
};

/** `null`, `undefined` or `false` keeps the default card for that status. Here the failed call has it. */
export const ReturnsNothing: Story = {
  name: 'Returns nothing',
  tags: ['fallback:nothing'],
  args: {
    tools: [nothing.getOrder],
    prompt: 'Where are orders A-1042 and A-9999?',
    script: [
      { toolCalls: [lookUp('A-1042'), lookUp('A-9999')] },
      'I can find only the first.',
      'Still only the first.',
    ],
  },
  parameters: showCode(nothingCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, 'I can find only the first.');
    await expect(canvas.getByText('Arrives Friday')).toBeVisible();
    await expect(cardStatuses(canvasElement)).toEqual(['error']);
  },
};

/** A call that waits must be seen, so it gets the default card where its `render` draws nothing. */
export const DrawsNothing: Story = {
  name: 'Draws nothing',
  args: { tools: [empty.getOrder] },
  parameters: showCode(emptyCode),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Allow' }, PATIENT)).toBeVisible();
  },
};

/** The default card takes over, and Allow and Deny still work. `onEvent` gets a `render_error`. */
export const Throws: Story = {
  tags: ['fallback:throws'],
  args: { tools: [throws.getOrder], onEvent: fn() },
  parameters: showCode(throwsCode),
  async play({ args, canvas, canvasElement, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Allow' }, PATIENT));
    await expectAnswer(canvasElement, ANSWER);
    await expect(cardStatuses(canvasElement)).toEqual(['completed']);
    await expect(args.onEvent).toHaveBeenCalledWith({
      type: 'render_error',
      data: expect.objectContaining({ toolName: 'get_order', status: 'approval_requested' }),
    });
  },
};

/** The default card shows until the custom one has what it waits for. */
export const Suspends: Story = {
  tags: ['fallback:suspends'],
  args: { tools: [suspends.getOrder] },
  parameters: showCode(suspendsCode),
  async play({ canvas, canvasElement }) {
    // Only the default card has this word.
    await canvas.findByText('Done', {}, PATIENT);
    await expect(await canvas.findByText('At the Porto depot', {}, PATIENT)).toBeVisible();
    await expectAnswer(canvasElement, ANSWER);
    await expect(cardStatuses(canvasElement)).toEqual([]);
  },
};

/** `ToolCallCard` with children puts the default frame around your body. */
export const Framed: Story = {
  name: 'Returns a ToolCallCard',
  tags: ['fallback:framed'],
  args: { tools: [framed.getOrder] },
  parameters: showCode(framedCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, ANSWER);
    await expect(canvas.getByRole('group', { name: 'Look up order' })).toHaveTextContent(
      'Parcel post delivers it on Friday.',
    );
  },
};
