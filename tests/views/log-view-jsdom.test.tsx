// @vitest-environment jsdom
import { act } from 'react';
import { createRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { LogView, ToolCallCard } from 'toolcards';
import { expect, test, vi } from 'vitest';
import { CallScope } from '../../src/primitives/call-scope';

test('a log, its tooltip and its dialog work in jsdom', async () => {
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const page = document.body.appendChild(document.createElement('div'));
  const root = createRoot(page);
  await act(async () => root.render(<LogView text="built" />));
  const enlarge = page.querySelector('[aria-label=Enlarge]');
  await act(async () => enlarge.focus());
  expect(page.querySelector('[role=tooltip]').textContent).toBe('Enlarge');
  await act(async () => enlarge.click());
  expect(page.querySelector('[role=dialog]').textContent).toContain('built');
  await act(async () => root.unmount());
});

test('a server draws the log, with its secrets masked', () => {
  const call = {
    id: 'a',
    name: 'run',
    status: 'executing',
    sensitive: ['token'],
    arguments: { command: 'login sk-live-1234', token: 'sk-live-1234' },
    output: 'using sk-live-1234\nagain sk-liX\bve-1234\nand sk-li',
  };
  for (const view of [
    <ToolCallCard key="card" toolCall={call} />,
    <LogView key="view" text={call.output} />,
  ]) {
    const html = renderToString(<CallScope call={call}>{view}</CallScope>);
    expect(html).toContain('using ••••••••');
    expect(html).not.toContain('sk-');
  }
});
