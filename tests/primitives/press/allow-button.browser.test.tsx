import { ApprovalBar, ToolCallCard, ToolCallGroup } from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { render } from 'vitest-browser-react';

const button = (name) => page.getByRole('button', { name, exact: true });
const waiting = (...ids) => ids.map((id) => ({ id, name: id, status: 'approval_requested', arguments: {} }));
const stopClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
/** A click that does not wait for the button to be enabled, as a person's does not. */
const clickAtOnce = (locator) => locator.click({ force: true });

async function untilHeld(locator) {
  while (!locator.element().hasAttribute('aria-disabled')) await new Promise(requestAnimationFrame);
}

afterEach(() => vi.useRealTimers());

const SLOT = { height: 100 };
const bar = (onApprove, key?) => (
  <div key={key} style={SLOT}>
    <ApprovalBar onApprove={onApprove} />
  </div>
);
const frame = (children) => (
  <div style={{ height: 100, overflow: 'auto', overflowAnchor: 'none' }}>{children}</div>
);

test.each([
  ['mounts', (other) => [bar(other, 1)], (other, mine) => [bar(mine, 2)]],
  ['is moved', (other, mine) => [bar(other, 1), bar(mine, 2)], (other, mine) => [bar(mine, 2)]],
  ['is scrolled', (other, mine) => [bar(other, 1), bar(mine, 2)], undefined],
])('an Allow that %s under a resting pointer ignores it for half a second', async (_name, before, after) => {
  const [other, mine] = [vi.fn(), vi.fn()];
  const screen = await render(frame(before(other, mine)));
  await button('Allow').first().hover();
  stopClock();
  if (after) await screen.rerender(frame(after(other, mine)));
  else screen.container.firstChild.scrollTop = 100;
  const allow = button('Allow').last();
  await untilHeld(allow);
  await clickAtOnce(allow);
  vi.advanceTimersByTime(499);
  await clickAtOnce(allow);
  expect(mine).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  await clickAtOnce(allow);
  expect([mine.mock.calls.length, other.mock.calls.length]).toEqual([1, 0]);
});

const atBottom = (ids, onApprove) => (
  <div style={{ position: 'fixed', inset: 'auto 0 0' }}>
    <ToolCallGroup toolCalls={waiting(...ids)} onApprove={onApprove} onReject={() => {}} />
  </div>
);

test.each([
  ['takes the place of Allow', ['a'], 'Allow'],
  ['comes to cover one more call', ['a', 'b'], 'Allow all (2)'],
])('an Allow all that %s ignores the pointer, but not a key', async (_name, ids, aimedAt) => {
  const onApprove = vi.fn();
  const screen = await render(atBottom(ids, onApprove));
  await button(aimedAt).hover();
  stopClock();
  await screen.rerender(atBottom([...ids, 'late'], onApprove));
  const allowAll = button(`Allow all (${ids.length + 1})`);
  expect(allowAll.element()).toHaveAttribute('aria-disabled', 'true');
  await clickAtOnce(allowAll);
  expect(onApprove).not.toHaveBeenCalled();
  allowAll.element().focus();
  await userEvent.keyboard('{Enter}');
  expect(onApprove.mock.calls.map(([id]) => id)).toEqual([...ids, 'late']);
});

test('an Allow ignores the pointer when its call’s arguments change, but not when they are only rebuilt', async () => {
  const card = (path) => (
    <ToolCallCard toolCall={{ ...waiting('a')[0], arguments: { path } }} onApprove={() => {}} />
  );
  const screen = await render(card('/tmp'));
  await button('Allow').hover();
  stopClock();
  await screen.rerender(card('/tmp'));
  expect(button('Allow').element()).not.toHaveAttribute('aria-disabled');
  await screen.rerender(card('/etc'));
  expect(button('Allow').element()).toHaveAttribute('aria-disabled', 'true');
});

test('a simulated click, as Testing Library makes it, is taken while the pointer is ignored', async () => {
  const onApprove = vi.fn();
  const screen = await render(bar(onApprove, 1));
  await button('Allow').hover();
  stopClock();
  await screen.rerender(bar(onApprove, 2));
  await untilHeld(button('Allow'));
  expect(getComputedStyle(button('Allow').element()).pointerEvents).toBe('auto');
  button('Allow')
    .element()
    .dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
  expect(onApprove).toHaveBeenCalledOnce();
});

test('a pointer that goes to an Allow may press it at once', async () => {
  const onApprove = vi.fn();
  stopClock();
  await render([bar(onApprove, 1), bar(onApprove, 2)]);
  await clickAtOnce(button('Allow').first());
  await clickAtOnce(button('Allow').last());
  expect(onApprove).toHaveBeenCalledTimes(2);
});

test('Playwright loses no click, although it scrolls each Allow under its own pointer', async () => {
  const pressed = [];
  await render(frame([0, 1, 2, 3].map((index) => bar(() => pressed.push(index), index))));
  for (const allow of button('Allow').all()) await allow.click();
  expect(pressed).toEqual([0, 1, 2, 3]);
});
