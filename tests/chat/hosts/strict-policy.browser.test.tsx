import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { AgentChat, AgentProvider, IconSlot, ProgressView } from 'toolcards';
import styles from 'toolcards/styles.css?inline';
import { scriptedTransport } from 'toolcards/transports';
import { expect, onTestFinished, test } from 'vitest';

/** Serves `app` in a frame whose policy refuses every `style` attribute. */
async function serve(app) {
  const frame = Object.assign(document.createElement('iframe'), { width: '800', height: '500' });
  frame.srcdoc = `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="style-src 'nonce-test'">
    <style nonce="test">${styles} main { height: 400px }</style>
    <p style="display: none">Shown</p><main>${renderToString(app)}</main>`;
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  onTestFinished(() => frame.remove());
  const find = (selector) => frame.contentDocument.querySelector<HTMLElement>(selector);
  expect(find('p')).toHaveProperty('offsetParent', frame.contentDocument.body);
  function hydrate() {
    const root = hydrateRoot(find('main'), app);
    onTestFinished(() => root.unmount());
  }
  return { find, hydrate, page: frame.contentDocument };
}

test('the served chat fills its parent and hides its announcers, and hydration brings its theme and width', async () => {
  const { find, hydrate, page } = await serve(
    <AgentProvider transport={scriptedTransport([])} theme={{ fontSize: 20 }}>
      <AgentChat attachments maxContentWidth={300} />
    </AgentProvider>,
  );
  expect(find('.tc-chat').offsetHeight).toBe(400);
  const announcers = [...page.querySelectorAll('.tc-announcer, .tc-chat-announcer')];
  expect(announcers.map((each) => getComputedStyle(each).clipPath)).toEqual(Array(3).fill('inset(50%)'));
  hydrate();
  await expect.poll(() => getComputedStyle(find('.tc-chat')).fontSize).toBe('20px');
  expect([find('.tc-chat-messages').offsetWidth, find('.tc-chat-composer').offsetWidth]).toEqual([300, 300]);
});

test('a served progress bar never looks full, and hydration brings its length and an icon’s colour', async () => {
  const { find, hydrate } = await serve(
    <>
      <ProgressView value={1} total={4} />
      <IconSlot color="teal" />
    </>,
  );
  expect(find('.tc-progress-fill').offsetWidth).toBe(0);
  hydrate();
  await expect.poll(() => find('.tc-progress-fill').style.inlineSize).toBe('25%');
  expect(find('.tc-icon').style.getPropertyValue('--_tc-icon')).toBe('teal');
});
