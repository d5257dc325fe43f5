import { useState } from 'react';
import { ToolCallGroup, useAgentChat } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { callEvent, callsOf, FINISH, makeTool } from '../../core/harness';
import { Calls, mount } from '../../provider/harness';

const button = (name) => page.getByRole('button', { name, exact: true });

function Group() {
  return <ToolCallGroup toolCalls={callsOf(useAgentChat().messages)} />;
}

async function twoWaiting(render, children) {
  const tool = makeTool('remove', { needsApproval: true, execute: () => new Promise(() => {}), render });
  const app = await mount(() => ({ tools: [tool] }), children);
  app.respond(callEvent('a', 'remove'), callEvent('b', 'remove'), FINISH);
  const statuses = () => callsOf(app.chat.messages).map((call) => call.status);
  await expect.poll(statuses).toEqual(['approval_requested', 'approval_requested']);
  return statuses;
}

test.each([
  ['alone', <Calls key="calls" />],
  ['in a group', <Group key="group" />],
])('a double click in a render %s does not approve the call that moves up', async (_name, children) => {
  const statuses = await twoWaiting(
    ({ onApprove }) => (onApprove ? <button onClick={onApprove}>Yes</button> : <></>),
    children,
  );
  await button('Yes').first().dblClick();
  expect(statuses()).toEqual(['executing', 'approval_requested']);
  await button('Yes').click();
  await expect.poll(statuses).toEqual(['executing', 'executing']);
});

test('a double click does not cancel through a button that has changed its meaning', async () => {
  const statuses = await twoWaiting(({ onApprove, actions }) => (
    <button onClick={onApprove ?? actions.cancel}>Go</button>
  ));
  await button('Go').first().dblClick();
  expect(statuses()).toEqual(['executing', 'approval_requested']);
});

test('a double click on a stock Allow does not fold the card that moves up', async () => {
  const statuses = await twoWaiting(
    ({ onApprove }) => (onApprove ? null : <div style={{ height: spacer }} />),
    <Group />,
  );
  const [first] = document.querySelectorAll('.tc-card');
  // This puts the second card's header where the first one's Allow is.
  const spacer =
    button('Allow').first().element().getBoundingClientRect().top - first.getBoundingClientRect().top - 10;
  const targets = [];
  const listening = new AbortController();
  addEventListener('click', ({ target }) => targets.push(target), {
    capture: true,
    signal: listening.signal,
  });
  await button('Allow').first().dblClick();
  listening.abort();
  expect(targets[1].closest('.tc-header')).toHaveAttribute('aria-expanded', 'true');
  expect(statuses()).toEqual(['executing', 'approval_requested']);
});

test('quick clicks on one control of a render all count', async () => {
  const onChange = vi.fn();
  await twoWaiting(
    function Stepper({ toolCall: { id } }) {
      const [count, setCount] = useState(0);
      return (
        <>
          <button onClick={() => setCount(count + 1)}>More</button>
          <label htmlFor={id}>Notify</label>
          <input id={id} type="checkbox" onChange={onChange} />
          <p>{`Count ${count}`}</p>
        </>
      );
    },
    <Group />,
  );
  await button('More').first().tripleClick();
  await expect.element(page.getByText('Count 3')).toBeVisible();
  await page.getByText('Notify').first().dblClick();
  expect(onChange).toHaveBeenCalledTimes(2);
});
