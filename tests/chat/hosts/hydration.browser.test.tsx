import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { App } from '../../provider/hosts/app';
import { Chats } from './chat';

/** Hydrates the server's markup, and gives a check that this kept every element and warned of nothing. */
function hydrate(children) {
  const app = <StrictMode>{children}</StrictMode>;
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  // A result's plain table and its Copy are meant to give way to the view that loads on demand.
  const served = [...container.querySelectorAll('*')].filter(
    (element) => !element.closest('[aria-busy] :is(.tc-value-rows, .tc-copy)'),
  );
  const onRecoverableError = vi.fn();
  const warnings = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const root = hydrateRoot(container, app, { onRecoverableError });
  onTestFinished(() => root.unmount());
  return () => {
    expect(served.filter((element) => !element.isConnected)).toEqual([]);
    expect([onRecoverableError, ...warnings].flatMap((spy) => spy.mock.calls)).toEqual([]);
  };
}

test('cards hydrate in place, without a warning, and then respond', async () => {
  const onApprove = vi.fn();
  const expectUndisturbed = hydrate(<App onApprove={onApprove} />);

  await page.getByRole('button', { name: 'Allow' }).click();
  expect(onApprove.mock.calls).toEqual([['call_approval']]);
  await expect.element(page.getByRole('button', { name: 'Enlarge' }).first()).toBeVisible();
  expectUndisturbed();
});

test('chats hydrate in place, without a warning, and then respond', async () => {
  const expectUndisturbed = hydrate(<Chats />);

  await page.getByRole('textbox').last().fill('Once more.');
  await expect.element(page.getByRole('button', { name: 'Send' }).last()).toBeEnabled();
  expectUndisturbed();

  await page.getByRole('button', { name: 'Send' }).last().click();
  await expect.element(page.getByRole('log').last()).toHaveTextContent('Answer in chat 2.');
});
