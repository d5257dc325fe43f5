import type { Meta, StoryObj } from '@storybook/react';
import { expect, waitFor } from 'storybook/test';
import { MarkdownView, StatusHeader, ToolCardBody, ToolCardRoot } from 'toolcards';
import { PATIENT, showCode } from '../fixtures/demo';
import { Example as OwnComponentsExample } from './examples/own-components';
import ownComponentsSource from './examples/own-components?raw';

const REPORT = `## Why checkout is slow

The pool of **5 connections** runs out at peak, so \`pool.acquire\` waits. See [tuning the pool](https://example.com/pool).

| Query | Calls | Mean ms |
| --- | --: | --: |
| Carts | 118,201 | 912.4 |
| Orders<br>and their items | 117,470 | 640.0 |

1. Raise the size:
   \`\`\`ts
   export const pool = { size: 25, idleMs: 30_000 };
   \`\`\`
2. Check it:
   - [x] Run the tests
   - [ ] Watch the next peak

> A larger pool needs a larger \`max_connections\`.`;

const AS_WRITTEN = String.raw`It takes 2~4 weeks or 6~8 months [1].

Clear D:\work\.git\_tmp, then __init__.py and src/**/*.js.

The area is \(x*y + y*z\), or 2*3*4.

[1]: https://example.com/estimates`;

/**
 * Markdown from a model or a tool, drawn as React elements. HTML stays text, an image is a link that loads
 * nothing, and what is not clearly markup shows as it is written. The chat draws its answers with it.
 */
const meta = {
  title: 'Views/MarkdownView',
  component: MarkdownView,
  tags: ['autodocs'],
  args: { text: REPORT },
  argTypes: { components: { control: false }, streaming: { control: false } },
  parameters: { page: { keys: [['Tab', 'Moves to the next link, table or code block.']] } },
} satisfies Meta<typeof MarkdownView>;

export default meta;
type Story = StoryObj<typeof meta>;

const showsColors: Story['play'] = ({ canvasElement }) =>
  waitFor(() => expect(canvasElement.querySelector('[data-color]')).not.toBeNull(), PATIENT);

export const Playground: Story = { play: showsColors };

/** Ranges, paths, patterns, TeX and a list of sources keep every character. TeX is not typeset. */
export const AsWritten: Story = { name: 'As written', args: { text: AS_WRITTEN } };

/** With `streaming`, an address at the end of the text may be incomplete, so it is not a link yet. */
export const Arriving: Story = {
  args: { text: 'Read https://example.com/pool first, and then https://example.co', streaming: true },
  argTypes: { streaming: { control: 'boolean' } },
};

/**
 * Only `http`, `https` and `mailto` addresses become links. Any other link is text, with its address as a
 * tooltip.
 */
export const UntrustedText: Story = {
  name: 'Untrusted text',
  args: {
    text: `HTML stays text: <img src="x" onerror="alert(1)">

This [script](javascript:alert(1)) is no link, and nor is this [page](/admin).

An image waits for a press: ![Revenue by month](https://example.com/chart.png)`,
  },
};

/**
 * Your `Link` component draws every link, and its props can be spread on a router's link. With a `Link`,
 * relative addresses on your origin become links too. `Code` gets each block's `code` and `language`.
 */
export const OwnComponents: Story = {
  name: 'Your own links and code',
  render: () => <OwnComponentsExample />,
  play: showsColors,
  parameters: { ...showCode(ownComponentsSource), controls: { disable: true } },
};

/** In a tool, return the view from `renderResult`. It masks the call's secrets. */
export const Composition: Story = {
  render: () => (
    <ToolCardRoot status="completed" defaultOpen>
      <StatusHeader status="completed" title="Read release notes" />
      <ToolCardBody>
        <MarkdownView text={'### Version 2.42\n\n- The pool has **25** connections\n- `idleMs` is new'} />
      </ToolCardBody>
    </ToolCardRoot>
  ),
};
