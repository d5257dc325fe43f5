import type { Meta, StoryObj } from '@storybook/react';
import { expect } from 'storybook/test';
import { freezeClock } from '../fixtures/clock';
import { demoModel, dropFocus, expectAnswer, Replay, showCode } from '../fixtures/demo';
import { DocsAgent } from './examples/docs-agent';
import docsAgentCode from './examples/docs-agent?raw';
import { PlainAgent } from './examples/plain-agent';
import plainAgentCode from './examples/plain-agent?raw';

const PROMPT = 'How do I rotate an API key?';
const ANSWER = 'Create a second key, deploy it, then revoke the first.';
const sources = [
  { title: 'Rotating keys', sourceUrl: 'https://docs.example.com/keys' },
  { title: 'Authentication', sourceUrl: 'https://docs.example.com/auth' },
];
const transport = demoModel([
  {
    toolCalls: [
      {
        name: 'search_knowledge_base',
        input: { query: 'rotate an API key' },
        server: { result: sources, sources },
      },
    ],
  },
  ANSWER,
]);

/** The server runs `search_knowledge_base`. The browser only shows it. */
export default {
  id: 'rendering-built-in-search',
  title: 'Live/Built-in search',
  beforeEach: freezeClock,
  afterEach: dropFocus,
} satisfies Meta;

/** `builtinToolMeta` gives the card a title, an icon and a colour. */
export const WithMeta: StoryObj = {
  name: 'With builtinToolMeta',
  render: () => (
    <DocsAgent transport={transport}>
      <Replay prompt={PROMPT} />
    </DocsAgent>
  ),
  parameters: showCode(docsAgentCode),
  async play({ canvas, canvasElement, userEvent }) {
    await expectAnswer(canvasElement, ANSWER);
    await userEvent.click(canvas.getByRole('button', { name: /Search docs/ }));
    await expect(canvas.getByRole('link', { name: /Rotating keys/ })).toHaveAttribute(
      'href',
      'https://docs.example.com/keys',
    );
  },
};

/** Without an entry, the card shows the raw name and the default icon. */
export const WithoutMeta: StoryObj = {
  name: 'Without builtinToolMeta',
  render: () => (
    <PlainAgent transport={transport}>
      <Replay prompt={PROMPT} />
    </PlainAgent>
  ),
  parameters: showCode(plainAgentCode),
  async play({ canvas, canvasElement }) {
    await expectAnswer(canvasElement, ANSWER);
    await expect(canvas.getByRole('group', { name: 'search_knowledge_base' })).toHaveAttribute(
      'data-status',
      'completed',
    );
  },
};
