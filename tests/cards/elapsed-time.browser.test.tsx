import { renderToString } from 'react-dom/server';
import { ToolCallCard, ToolPreview } from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { render } from 'vitest-browser-react';
import { makeTool } from '../core/harness';

const START = Date.UTC(2026, 0, 15);
const running = { id: 'a', name: 'slow', status: 'executing', arguments: {}, startedAt: START };
const time = () => document.querySelector('.tc-header-detail')?.textContent.replace(/\s/g, ' ');

beforeEach(() => vi.setSystemTime(START));
afterEach(() => vi.useRealTimers());

test('it ticks without rendering the card or changing its name, and gives way to the duration', async () => {
  const summary = vi.fn(() => 'Q3');
  const screen = await render(<ToolCallCard toolCall={running} summary={summary} />);
  expect(time()).toBeUndefined();
  summary.mockClear();
  for (const [ms, shown] of [
    [1999, '1 s'],
    [65_000, '1 min 5 s'],
  ]) {
    vi.setSystemTime(START + ms);
    await expect.poll(time).toBe(shown);
  }
  expect(summary).not.toHaveBeenCalled();
  await expect.element(page.getByRole('button')).toHaveAccessibleName(/^slow\s*Q3\s*Running$/);

  await screen.rerender(<ToolCallCard toolCall={{ ...running, status: 'completed', durationMs: 2500 }} />);
  expect(time()).toBe('2.5 s');
});

test('a server renders the same at any time', () => {
  const early = renderToString(<ToolCallCard toolCall={running} />);
  vi.setSystemTime(START + 5000);
  expect(renderToString(<ToolCallCard toolCall={running} />)).toBe(early);
});

test('a preview does not tick, so its screenshot repeats', async () => {
  await render(<ToolPreview tool={makeTool('slow')} status="executing" args={{}} startedAt={START - 5000} />);
  await expect.element(page.getByText('Running')).toBeVisible();
  expect(time()).toBeUndefined();
});
