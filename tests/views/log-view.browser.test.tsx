import axe from 'axe-core';
import { Profiler } from 'react';
import { LogView, ToolCallCard, ToolCardTheme } from 'toolcards';
import 'toolcards/styles.css';
import { expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { PALETTE } from '../../stories/fixtures/logs';
import { callEvent, FINISH, makeTool } from '../core/harness';
import { mount } from '../provider/harness';

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');
const button = (name) => page.getByRole('button', { name });
const scroller = () => document.querySelector('.tc-log-scroller');

function linesInView(box = scroller()) {
  const frame = box.getBoundingClientRect();
  return [...box.querySelectorAll('.tc-log-line')]
    .filter((line) => {
      const { top, bottom } = line.getBoundingClientRect();
      return top >= frame.top - 1 && bottom <= frame.bottom + 1;
    })
    .map((line) => line.textContent);
}

test('it follows its end, holds still once the person scrolls, and follows again', async () => {
  const view = await render(<LogView text={numbered(5)} running />);
  await view.rerender(<LogView text={numbered(222)} running />);
  expect(linesInView().at(-1)).toBe('line 222');
  await expect.element(button('212 earlier lines')).toBeVisible();

  button('212 earlier lines').element().focus();
  await userEvent.keyboard('{Enter}');
  await expect.element(button('202 earlier lines')).toBeVisible();
  expect(scroller()).toHaveFocus();
  await view.rerender(<LogView text={numbered(5000)} running />);
  expect(linesInView()[0]).toBe('line 203');

  await userEvent.keyboard('{Tab}');
  await expect.element(button('New output')).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => linesInView().at(-1)).toBe('line 5000');
  expect(scroller()).toHaveFocus();
  await view.rerender(<LogView text={numbered(5001)} running />);
  expect(linesInView().at(-1)).toBe('line 5001');
  expect(document.querySelectorAll('.tc-log-line')).toHaveLength(100);
});

test.each([numbered(222).replaceAll('line', 'other'), numbered(20).replaceAll('line', 'other')])(
  'another text replaces one that the person had scrolled up in (%#)',
  async (text) => {
    const view = await render(<LogView text={numbered(222)} />);
    scroller().scrollTop = -200;
    await expect.element(button('Go to the end')).toBeVisible();
    await view.rerender(<LogView text={text} />);
    expect(linesInView().at(-1)).toBe(text.trimEnd().split('\n').at(-1));
  },
);

test.each([false, true])(
  'Page Up, Page Down, Home and End each take one press, enlarged: %s',
  async (enlarged) => {
    await render(<LogView text={numbered(1500)} />);
    if (enlarged) await button('Enlarge').click();
    const box = [...document.querySelectorAll('.tc-log-scroller')].at(-1);
    const last = () => Number(linesInView(box).at(-1).slice(5));
    box.focus();
    const height = linesInView(box).length;
    async function press(key) {
      const ended = new Promise((resolve) => box.addEventListener('scrollend', resolve, { once: true }));
      const before = last();
      await userEvent.keyboard(`{${key}}`);
      await ended;
      await expect
        .poll(() => box.scrollHeight + box.scrollTop > box.clientHeight * 2 || key === 'Home')
        .toBe(true);
      return (last() - before) / height;
    }
    // On the way, earlier lines are drawn.
    for (let turn = 0; turn < 3; turn++) expect(await press('PageUp')).toBeCloseTo(-0.9, 0.5);
    expect(await press('PageDown')).toBeCloseTo(0.9, 0.5);
    await press('Home');
    expect(linesInView(box)[0]).toBe('line 1');
    await userEvent.keyboard('{End}');
    expect(last()).toBe(1500);
  },
);

test('Enlarge escapes a clipping ancestor, keeps its tokens, and returns the focus', async () => {
  await render(
    <div style={{ '--tc-surface': 'rgb(1, 2, 3)', width: 300, overflow: 'hidden', transform: 'scale(1)' }}>
      <LogView text={numbered(222)} />
    </div>,
  );
  button('Copy').element().focus();
  await userEvent.keyboard('{Tab}');
  await expect.element(page.getByRole('tooltip', { name: 'Enlarge' })).toBeInTheDocument();
  await userEvent.keyboard('{Enter}');
  const dialog = page.getByRole('dialog', { name: 'Output' }).element();
  const box = dialog.querySelector('.tc-log-scroller');
  expect(dialog).toHaveStyle({ backgroundColor: 'rgb(1, 2, 3)' });
  expect(dialog.offsetWidth).toBeGreaterThan(300);
  expect(box).toHaveFocus();
  expect(linesInView(box).length).toBeGreaterThan(20);
  expect(linesInView(box).at(-1)).toBe('line 222');
  box.scrollTop = -box.scrollHeight;
  await expect.poll(() => box.querySelectorAll('.tc-log-line').length).toBe(222);
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Enlarge')).toHaveFocus();
});

test.each(['light', 'dark'])('every colour has AA contrast when %s', async (colorScheme) => {
  const { container } = await render(
    <ToolCardTheme colorScheme={colorScheme}>
      <LogView text={PALETTE} />
      <LogView text={PALETTE} style={{ background: 'var(--_tc-subtle)' }} />
    </ToolCardTheme>,
  );
  const { violations, passes } = await axe.run(container, { runOnly: ['color-contrast'] });
  expect(violations).toEqual([]);
  expect(passes[0].nodes.length).toBeGreaterThan(30);
});

test('a card masks a secret that is split between pieces, copies the mask, and reveals it', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  const call = { id: 'a', name: 'run', status: 'executing', arguments: { token: 'sk-live-1234' } };
  const card = (output) => <ToolCallCard toolCall={{ ...call, output }} sensitive={['token']} />;
  const view = await render(card('using sk-li'));
  await vi.waitUntil(scroller);
  expect(linesInView()).toEqual(['using ••••••••']);
  await view.rerender(card('using sk-live-1234 now'));
  const log = page.elementLocator(await vi.waitUntil(() => document.querySelector('.tc-log:has(button)')));
  await log.getByRole('button', { name: 'Copy, with sensitive values masked' }).click();
  expect(write).toHaveBeenLastCalledWith('using •••••••• now');
  await log.getByRole('button', { name: 'Show sensitive values' }).click();
  expect(linesInView()).toEqual(['using sk-live-1234 now']);
});

test('a thousand pieces in a second cost one render a frame, of that card alone', async () => {
  const renders = [];
  const card = (props) => (
    <Profiler id={props.toolCall.id} onRender={(id) => renders.push(id)}>
      <ToolCallCard {...props} />
    </Profiler>
  );
  const print = {};
  function execute(_args, _context, { id, reportOutput }) {
    print[id] = reportOutput;
    reportOutput(numbered(20));
    return new Promise(() => {});
  }
  // A running card's clock would otherwise tick.
  vi.spyOn(window, 'setInterval').mockReturnValue(0);
  const tools = [makeTool('run', { execute })];
  const app = await mount(() => ({ card, tools }));
  app.respond(callEvent('a', 'run'), callEvent('b', 'run'), FINISH);
  await expect.poll(() => button('10 earlier lines').elements(), { timeout: 10_000 }).toHaveLength(2);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  renders.length = 0;
  for (let piece = 1; piece <= 1000; piece++) {
    print.a(`piece ${piece}\n`);
    if (piece % 4 === 0) await vi.advanceTimersByTimeAsync(4);
  }
  await vi.advanceTimersByTimeAsync(16);
  expect(linesInView().at(-1)).toBe('piece 1000');
  expect(new Set(renders)).toEqual(new Set(['a']));
  expect(renders.length).toBeGreaterThan(50);
  expect(renders.length).toBeLessThanOrEqual(Math.ceil((1000 + 16) / 16));
}, 60_000);
