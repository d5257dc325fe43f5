import { expect, test } from 'vitest';
import { userEvent } from 'vitest/browser';
import {
  asViews,
  button,
  delegate,
  editAmount,
  everywhere,
  header,
  onEveryCard,
  refund,
  text,
} from './harness';

const inScroller = (calls) => (
  <div data-scroller style={{ height: 60, overflow: 'auto', overflowAnchor: 'none' }}>
    {asViews(calls)}
    <div style={{ height: 600 }} />
  </div>
);

everywhere((start) => {
  test.each(['Allow', 'Deny'])('%s moves the focus to the header without scrolling', async (name) => {
    const app = await start(refund(), { draw: inScroller });
    await expect.element(button(name)).toBeInTheDocument();
    expect(document.activeElement).toBe(document.body);
    button(name).element().focus();
    const scroller = document.querySelector('[data-scroller]');
    const { scrollTop } = scroller;
    expect(scrollTop).toBeGreaterThan(0);
    await userEvent.keyboard('{Enter}');
    await app.told();
    await expect.element(header('refund')).toHaveFocus();
    expect(scroller.scrollTop).toBe(scrollTop);
  });
});

onEveryCard((start) => {
  test('stopping the turn during an edit hands the focus to the header', async () => {
    const app = await start(refund());
    await editAmount('9');
    app.chat.stopGeneration();
    await expect.element(header('refund')).toHaveFocus();
    await expect.element(text('5000').last()).toBeVisible();
  });

  test('a decision on a sub-call hands the focus to its parent’s header', async () => {
    const app = await start(delegate('plan', refund()));
    await button('Allow').click();
    await app.reaches('completed');
    await expect.element(header('plan')).toHaveFocus();
  });
});
