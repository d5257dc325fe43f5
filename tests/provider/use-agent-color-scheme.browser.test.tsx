import { useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import { AgentProvider, NoteView, useAgentColorScheme } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands, page } from 'vitest/browser';

const transport = scriptedTransport([]);
const latest = { hook: undefined };

afterEach(() => commands.emulateMedia({}));

function Switch() {
  const hook = useAgentColorScheme();
  useEffect(() => void (latest.hook = hook));
  return (
    <>
      <button onClick={hook.toggleColorScheme}>{`${hook.colorScheme} ${hook.resolvedColorScheme}`}</button>
      <NoteView>A note</NoteView>
    </>
  );
}

const app = (colorScheme = undefined, pageScheme = undefined) => (
  <div data-tc-scheme={pageScheme}>
    <AgentProvider transport={transport} theme={{ colorScheme }}>
      <Switch />
    </AgentProvider>
  </div>
);

const toggle = page.getByRole('button');

async function expectScheme(named, resolved) {
  await expect.element(toggle).toHaveTextContent(`${named} ${resolved}`);
  expect(getComputedStyle(document.querySelector('.tc-note')).colorScheme).toBe(resolved);
}

test('a choice outlasts a render, and gives way to a new theme', async () => {
  const { rerender } = await render(app('dark'));
  await expectScheme('dark', 'dark');
  await toggle.click();
  await rerender(app('dark'));
  await expectScheme('light', 'light');
  await rerender(app('auto'));
  await expectScheme('auto', 'light');
});

test('auto follows the system, and toggles from what is on the screen', async () => {
  await render(app());
  latest.hook.setColorScheme('auto');
  await expectScheme('auto', 'light');
  await commands.emulateMedia({ colorScheme: 'dark' });
  await expectScheme('auto', 'dark');
  await toggle.click();
  await expectScheme('light', 'light');
});

test("without a scheme of its own it reports the page's", async () => {
  const { container } = await render(app(undefined, 'dark'));
  await expectScheme('dark', 'dark');
  container.firstElementChild.setAttribute('data-tc-scheme', 'light');
  await expectScheme('light', 'light');
});

test('it renders on the server, and names a mistake', async () => {
  expect(renderToString(app('dark'))).toContain('dark dark');
  expect(() => renderToString(<Switch />)).toThrow('useAgentColorScheme() needs an <AgentProvider>');
  await render(app());
  expect(() => latest.hook.setColorScheme('system')).toThrow("'light', 'dark' or 'auto', and got system");
});
