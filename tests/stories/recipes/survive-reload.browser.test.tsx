import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { commands, page } from 'vitest/browser';

const PATIENT = { timeout: 20_000 };
const forever = () => new Promise(() => {});

const { script, styles } = await commands.bundlePage('tests/stories/recipes/reload-page.tsx');
const PAGE = `<!doctype html><style>${styles}</style><div id="root"></div>
  <script type="module" src="${URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))}"></script>`;

afterEach(() => sessionStorage.clear());

/** The recipe in a page of its own, which shares this one's sessionStorage. */
async function open(run = () => 'wiped', suspendsOnAllow = false) {
  const host = { execute: vi.fn(run), suspendsOnAllow, onProblem: vi.fn() };
  const frame = Object.assign(document.createElement('iframe'), { host, width: 700, height: 600 });
  frame.srcdoc = PAGE;
  frame.dataset.testid = 'app';
  const find = (selector) => frame.contentDocument.querySelector(selector);
  async function load(start) {
    await new Promise((resolve) => {
      frame.onload = resolve;
      start();
    });
    await expect.poll(() => find('.chat'), PATIENT).toBeTruthy();
  }
  onTestFinished(() => {
    frame.remove();
    sessionStorage.clear();
    expect(host.onProblem.mock.calls).toEqual([]);
  });
  await load(() => document.body.append(frame));

  const inside = page.frameLocator(page.getByTestId('app'));
  const press = (name) => inside.getByRole('button', { name, exact: true }).click();
  const shows = (selector) => expect.poll(() => find(selector)?.textContent, PATIENT);
  return {
    execute: host.execute,
    frame,
    find,
    press,
    shows,
    reload: () => load(() => frame.contentWindow.location.reload()),
    async ask() {
      await inside.getByLabelText('Message').fill('Wipe it.');
      await press('Send');
      await shows('.tc-card').toContain('Needs approval');
    },
    async download() {
      const made = vi.spyOn(frame.contentWindow.URL, 'createObjectURL');
      await press('Download');
      return made.mock.lastCall[0].text();
    },
  };
}

function fillStorage() {
  // The bulk is written once, and a small item takes up the last bytes.
  for (let size = 2 ** 23, rest = ''; size >= 1; size /= 2) {
    const text = 'x'.repeat(size);
    try {
      if (size > 1024) sessionStorage.setItem(`filler ${size}`, text);
      else {
        sessionStorage.setItem('filler', rest + text);
        rest += text;
      }
    } catch {
      // Too much: half of it may fit.
    }
  }
}

test('a waiting call is decided after a reload, and its result survives the next', async () => {
  const app = await open();
  await app.ask();
  await app.reload();
  expect(app.execute).not.toHaveBeenCalled();
  await app.press('Allow');
  await app.shows('.chat').toContain('All done.');
  await app.reload();
  await app.shows('.chat').toMatch(/Wipe it\..*Done.*All done\./);
  expect(app.execute).toHaveBeenCalledOnce();

  await app.press('New chat');
  await app.reload();
  await app.shows('.chat-messages').toBe('');
}, 60_000);

test.for([false, true])('the save lands before the tool starts (suspended: %s)', async (suspends) => {
  let atStart;
  const app = await open(() => {
    atStart = Object.entries(sessionStorage);
    return forever();
  }, suspends);
  await app.ask();
  await app.press('Allow');
  await expect.poll(() => atStart, PATIENT).toBeDefined();
  // As after a crash: nothing that was saved later counts.
  app.frame.contentWindow.addEventListener('pagehide', () => {
    for (const [key, value] of atStart) sessionStorage.setItem(key, value);
  });
  await app.reload();
  await app.shows('.tc-card[data-status=stopped]').toContain('may have taken effect');
  expect(app.find('.tc-approval')).toBeNull();
  expect(app.execute).toHaveBeenCalledOnce();
});

test.for([
  ['damaged', '{"version":1,"messages":[{"ro', 'Cannot open the saved conversation'],
  ['newer', '{"version":3}', 'from a newer toolcards'],
])('a %s save is kept until it is discarded, and the chat works', async ([, text, cause]) => {
  sessionStorage.setItem('chat', text);
  const app = await open();
  await app.ask();
  await app.reload();
  await app.shows('.save-warning').toContain(cause);
  expect(sessionStorage.getItem('chat')).toBe(text);
  expect(await app.download()).toBe(text);

  await app.ask();
  await app.press('Discard');
  await app.reload();
  await app.shows('.tc-card').toContain('Needs approval');
  expect(app.find('.save-warning')).toBeNull();
});

test('in a full storage the tool runs, and the last save is kept but not offered again', async () => {
  const app = await open(() => 'wiped'.repeat(100));
  await app.ask();
  const lastSave = sessionStorage.getItem('chat');
  fillStorage();
  await app.press('Allow');
  await app.shows('.chat').toContain('All done.');
  await app.shows('.save-warning').toContain('full or blocked');
  expect(await app.download()).toContain('All done.');

  await app.reload();
  await app.shows('.save-warning').toContain('out of date');
  expect(app.find('.tc-approval')).toBeNull();
  expect(await app.download()).toContain('Wipe it.');
  expect(JSON.parse(sessionStorage.getItem('chat')).threadId).toBe(JSON.parse(lastSave).threadId);
  expect(app.execute).toHaveBeenCalledOnce();
});

test('saving resumes once there is room', async () => {
  const app = await open();
  fillStorage();
  await app.ask();
  await app.shows('.save-warning').toContain('full or blocked');
  for (const key of Object.keys(sessionStorage)) if (key.startsWith('filler')) sessionStorage.removeItem(key);
  await app.press('Deny');
  await app.shows('.save-warning').toBeUndefined();
  await app.reload();
  await app.shows('.tc-card').toContain('Denied');
});
