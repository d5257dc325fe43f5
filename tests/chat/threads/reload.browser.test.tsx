import { indexedDbThreads } from 'toolcards';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commands, page } from 'vitest/browser';

const PATIENT = { timeout: 20_000 };

const { script, styles } = await commands.bundlePage('tests/chat/threads/reload-page.tsx');
const PAGE = `<!doctype html><style>${styles}</style><div id="root"></div>
  <script type="module" src="${URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))}"></script>`;

/** A server-rendered chat in a page of its own, at its first approval. */
async function ask(run) {
  const host = { name: crypto.randomUUID(), execute: vi.fn(run), onProblem: vi.fn(), onWelcome: vi.fn() };
  const frame = Object.assign(document.createElement('iframe'), {
    host,
    width: 700,
    height: 600,
    srcdoc: PAGE,
  });
  frame.dataset.testid = 'app';
  onTestFinished(() => {
    frame.remove();
    expect(host.onProblem.mock.calls).toEqual([]);
  });
  const load = (start) =>
    new Promise((resolve) => {
      frame.onload = resolve;
      start();
    });
  const inside = page.frameLocator(page.getByTestId('app'));
  const press = (name) => inside.getByRole('button', { name, exact: true }).click();
  const shows = (selector) =>
    expect.poll(() => frame.contentDocument.querySelector(selector)?.textContent, PATIENT);
  const store = indexedDbThreads(host.name);
  const readAll = async () =>
    JSON.stringify(await Promise.all((await store.list()).map(({ id }) => store.load(id))));

  await load(() => document.body.append(frame));
  await shows('.tc-chat-welcome').toContain('How can I help?');
  await inside.getByRole('textbox').fill('Wipe it.');
  await press('Send');
  await shows('.tc-card').toContain('Needs approval');
  host.onWelcome.mockClear();
  return {
    ...host,
    press,
    shows,
    saved: (text) => expect.poll(readAll, PATIENT).toContain(text),
    reload: () => load(() => frame.contentWindow.location.reload()),
  };
}

test('a waiting call is decided after a reload, its result survives the next, and no welcome flashes', async () => {
  const app = await ask(() => 'wiped');
  await app.saved('"waiting"');
  await app.reload();
  await app.shows('.tc-card').toContain('Needs approval');
  expect(app.execute).not.toHaveBeenCalled();
  await app.press('Allow');
  await app.saved('All done.');
  await app.reload();
  await app.shows('.tc-chat-log').toMatch(/Wipe it\..*Done.*All done\./);
  expect(app.execute).toHaveBeenCalledOnce();
  expect(app.onWelcome).not.toHaveBeenCalled();
}, 90_000);

test('a reload while the tool runs does not offer it again', async () => {
  const app = await ask(() => new Promise(() => {}));
  await app.press('Allow');
  await expect.poll(() => app.execute, PATIENT).toHaveBeenCalled();
  await app.reload();
  await app.shows('.tc-card[data-status=stopped]').toContain('may have taken effect');
  await app.shows('.tc-approval').toBeUndefined();
  expect(app.execute).toHaveBeenCalledOnce();
}, 90_000);
