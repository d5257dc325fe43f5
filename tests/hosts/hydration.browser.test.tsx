import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { App } from './app';

test('cards hydrate in place, without a warning, and then respond', async () => {
  const [onApprove, onRecoverableError] = [vi.fn(), vi.fn()];
  const app = (
    <StrictMode>
      <App onApprove={onApprove} />
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  const served = [...container.querySelectorAll('*')];
  const warnings = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const root = hydrateRoot(container, app, { onRecoverableError });
  onTestFinished(() => root.unmount());

  await page.getByRole('button', { name: 'Allow' }).click();
  expect(onApprove.mock.calls).toEqual([['call_approval']]);
  expect(served.filter((element) => !element.isConnected)).toEqual([]);
  expect([onRecoverableError, ...warnings].flatMap((spy) => spy.mock.calls)).toEqual([]);
});
