import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SavedChat } from './app';
import { frames, isLaidOut } from './harness';
import { ALL_ANSWERS, answersIn, SHAPES } from './saved';

test.each(SHAPES)('a server sends all of %s, which hydrates in place', async (_, messages) => {
  const app = (
    <StrictMode>
      <SavedChat messages={messages} />
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(app);
  expect(answersIn(container.textContent)).toEqual(ALL_ANSWERS);

  const served = [...container.querySelectorAll('*')];
  const onRecoverableError = vi.fn();
  const complain = vi.spyOn(console, 'error');
  const root = hydrateRoot(container, app, { onRecoverableError });
  onTestFinished(() => (root.unmount(), container.remove(), complain.mockRestore()));
  const old = served.find((element) => element.textContent === 'Answer 41.');
  await expect.poll(() => isLaidOut(old), { timeout: 20_000 }).toBe(false);
  await frames();

  const log = container.querySelector('[role=log]');
  expect(log.scrollHeight - log.clientHeight - log.scrollTop).toBeLessThan(2);
  expect(served.filter((element) => !element.isConnected)).toEqual([]);
  expect([...onRecoverableError.mock.calls, ...complain.mock.calls]).toEqual([]);
});
