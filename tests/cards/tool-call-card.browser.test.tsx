import 'toolcards/styles.css';
import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { userEvent } from 'vitest/browser';
import { button, card } from './tool-call-card-harness';

test('a remote decision rescues the focus in a shadow root', async () => {
  const shadow = document.body.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  const view = await render(card('approval_requested'), {
    container: shadow.appendChild(document.createElement('div')),
  });
  button('Allow').element().focus();
  await view.rerender(card('denied'));
  expect(shadow.activeElement).toHaveClass('tc-header');
});

test('a card opens for approval without taking the focus, and hides Allow when closed', async () => {
  const onOpenChange = vi.fn();
  const view = await render(card('pending', { onOpenChange }));
  await view.rerender(card('approval_requested', { onOpenChange }));
  await expect.element(button('Allow')).toBeVisible();
  expect(onOpenChange.mock.calls).toEqual([[true]]);
  expect(document.activeElement).toBe(document.body);
  button(/wipe/).element().focus();
  await userEvent.keyboard('{Enter}');
  await expect.element(button('Allow')).not.toBeInTheDocument();
});

test('a summary cannot quote a secret or break the card', async () => {
  const fields = { arguments: { auth: { Token: 'hunter2' }, table: 'users' } };
  const view = await render(
    card('completed', { sensitive: ['token'], summary: (args) => args.auth.Token.slice(0, 4) }, fields),
  );
  expect(view.container.querySelector('.tc-summary')).toHaveTextContent('••••');
  await view.rerender(card('completed', { summary: (args) => args.missing.field }, fields));
  expect(view.container.querySelector('.tc-summary')).toHaveTextContent('users');
});

test('only web and mail addresses become links', async () => {
  const sources = ['https://example.com/', 'mailto:a@example.com', 'javascript:void 0', '/here'].map(
    (sourceUrl) => ({ title: 'Page', sourceUrl }),
  );
  const view = await render(card('completed', { defaultOpen: true }, { sources }));
  expect([...view.container.querySelectorAll('a')].map((link) => link.protocol)).toEqual([
    'https:',
    'mailto:',
  ]);
});

test('on a phone, the long summary of an approval is not squeezed between the title and the status', async () => {
  const summary = () => 'packages/storefront/src/components/checkout/OrderSummary.tsx';
  await render(
    <div style={{ width: 343 }}>{card('approval_requested', { displayName: 'Edit', summary })}</div>,
  );
  expect(document.querySelector('.tc-summary').getBoundingClientRect().width).toBeGreaterThan(343 / 2);
});
