import {
  ToolCallCard,
  ToolCallGroup,
  ToolCardProvider,
  ToolCardTheme,
  type ToolCallDisplay,
} from 'toolcards';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';

const waiting = (id: string): ToolCallDisplay => ({
  id,
  name: 'invite',
  status: 'approval_requested',
  arguments: {},
});
const asking: ToolCallDisplay = {
  ...waiting('c'),
  status: 'executing',
  question: { message: 'Who?', schema: { type: 'object', properties: { name: { type: 'string' } } } },
};

test.each([
  [undefined, ['Deny Allow', 'Deny Allow', 'Deny all (2) Allow all (2)', 'Skip Send']],
  ['primary-first', ['Allow Deny', 'Allow Deny', 'Allow all (2) Deny all (2)', 'Send Skip']],
] as const)('with buttonOrder %s, every bar has the same order', async (buttonOrder, expected) => {
  const handlers = { onApprove: () => {}, onReject: () => {}, onAnswer: () => {} };
  const { container } = await render(
    <ToolCardProvider {...handlers} theme={{ buttonOrder }}>
      <ToolCardTheme radius="round">
        <ToolCallGroup toolCalls={[waiting('a'), waiting('b')]} />
        <ToolCallCard toolCall={asking} />
      </ToolCardTheme>
    </ToolCardProvider>,
  );
  const bars = () =>
    [...container.querySelectorAll('.tc-approval-actions, .tc-question-actions')].map((bar) =>
      [...bar.querySelectorAll('button')].map((button) => button.textContent).join(' '),
    );
  await expect.poll(bars).toEqual(expected);
});
