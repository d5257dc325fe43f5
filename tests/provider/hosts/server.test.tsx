import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { App } from './app';

test('cards render in Node, with no DOM and no warning', () => {
  const warnings = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const text = renderToString(<App />).replace(/<[^>]*>/g, '');
  for (const shown of ['Needs approval', 'payroll@example.com', '320 ms', 'Forecast', '3 users']) {
    expect(text).toContain(shown);
  }
  expect(warnings.flatMap((spy) => spy.mock.calls)).toEqual([]);
});
