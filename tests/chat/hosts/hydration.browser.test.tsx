import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { ToolCallCard } from 'toolcards';
import 'toolcards/styles.css';
import { expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { LOADERS } from '../../../src/cards/on-demand/loaders';
import { SERVED } from '../../../src/cards/on-demand/served';
import { SERVED as SERVED_HERE } from '../../../src/cards/on-demand/served-in-browser';
import { App } from '../../provider/hosts/app';
import { Chats } from './chat';

const ON_DEMAND = '.tc-question, .tc-result-parts, .tc-log, .tc-receipt';

/** Hydrates the server's markup, and gives a check that this kept every element and warned of nothing. */
function hydrate(children) {
  const app = <StrictMode>{children}</StrictMode>;
  const container = document.body.appendChild(document.createElement('div'));
  // This page is a browser's bundle, so it lends the server its modules.
  Object.assign(SERVED_HERE, SERVED);
  container.innerHTML = renderToString(app);
  for (const name in SERVED) delete SERVED_HERE[name];
  // What a module draws on demand is drawn again once that has loaded.
  const served = [...container.querySelectorAll('*')].filter((element) => !element.closest(ON_DEMAND));
  const onRecoverableError = vi.fn();
  const warnings = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const root = hydrateRoot(container, app, { onRecoverableError });
  onTestFinished(() => (root.unmount(), container.remove()));
  return () => {
    expect(served.filter((element) => !element.isConnected)).toEqual([]);
    expect([onRecoverableError, ...warnings].flatMap((spy) => spy.mock.calls)).toEqual([]);
  };
}

test('a log, a table and a receipt keep the server’s HTML until they have loaded, and then its height', async () => {
  const arrival = Promise.withResolvers();
  const loads = ['log', 'receipts', 'results'].map((name) =>
    vi.spyOn(LOADERS, name).mockImplementation(() => arrival.promise.then(() => SERVED[name])),
  );
  const toolCall = {
    id: 'a',
    name: 'run',
    status: 'completed',
    arguments: {},
    output: 'compiled\n',
    result: [{ file: 'a.ts' }, { file: 'b.ts' }],
    answers: [{ message: 'Where?', schema: { type: 'string' }, value: 'staging' }],
  };
  const expectUndisturbed = hydrate(<ToolCallCard toolCall={toolCall} defaultOpen />);
  const card = document.querySelector('.tc-card');
  const [html, height] = [card.innerHTML, card.offsetHeight];
  const parts = [...card.querySelectorAll(ON_DEMAND)];
  expect(parts.map(({ textContent }) => /compiled|b\.ts|staging/.test(textContent))).toEqual([
    true,
    true,
    true,
  ]);

  await vi.waitUntil(() => loads.every(({ mock }) => mock.calls.length > 0));
  expect(card.innerHTML).toBe(html);
  const log = card.querySelector('.tc-log');
  arrival.resolve();
  await vi.waitUntil(() => !log.isConnected);
  await page.getByRole('button', { name: 'File' }).click();
  await expect.element(page.getByRole('columnheader', { name: 'File' })).toHaveAttribute('aria-sort');
  expect(card.offsetHeight).toBe(height);
  expectUndisturbed();
});

test('a question’s form keeps its height, and takes input only once it has loaded', async () => {
  const question = { message: 'Where?', schema: { type: 'string' } };
  const toolCall = { id: 'a', name: 'deploy', status: 'executing', arguments: {}, question };
  const onAnswer = vi.fn();
  const expectUndisturbed = hydrate(<ToolCallCard toolCall={toolCall} onAnswer={onAnswer} />);
  const card = document.querySelector('.tc-card');
  const height = card.offsetHeight;
  expect(card.querySelector('[inert] textarea')).not.toBeNull();

  await vi.waitUntil(() => !card.querySelector('[inert]'), 10_000);
  expect(card.offsetHeight).toBe(height);
  await page.getByRole('textbox').fill('staging');
  await page.getByRole('button', { name: 'Send' }).click();
  expect(onAnswer.mock.calls).toEqual([['a', 'staging']]);
  expectUndisturbed();
});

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
