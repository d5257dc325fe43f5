import { deleteDB } from 'idb';
import { StrictMode } from 'react';
import { AgentChat, AgentProvider, AgentThreadHistory, createToolHelper, indexedDbThreads } from 'toolcards';
import german from 'toolcards/locales/de';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { pastThread } from '../../../stories/chat/threads/memory-threads';

const PATIENT = { timeout: 15_000 };

let name: string;
beforeEach(() => void (name = crypto.randomUUID()));
afterEach(() => vi.restoreAllMocks());

const store = () => indexedDbThreads(name);
const titles = async () => (await store().list()).map(({ title }) => title).sort();
const readAll = async () =>
  JSON.stringify(await Promise.all((await store().list()).map(({ id }) => store().load(id))));
const saved = (text) => expect.poll(readAll, PATIENT).toContain(text);
const sees = (locator) => expect.element(locator, PATIENT);

async function seed(...questions) {
  for (const [index, question] of questions.entries())
    await store().save(pastThread(question, `About ${question}`, index + 1), { ifRevision: undefined });
}

async function openTab(children = <AgentChat />, props = {}) {
  const execute = vi.fn(() => 'wiped');
  const wipe = createToolHelper()({
    name: 'wipe',
    description: 'Wipes.',
    parameters: { type: 'object' },
    needsApproval: true,
    execute,
  });
  const transport = scriptedTransport(({ messages }) =>
    messages.at(-1).role === 'user' ? { toolCalls: [{ name: 'wipe' }] } : 'All done.',
  );
  const { container } = await render(
    <StrictMode>
      <AgentProvider transport={transport} tools={[wipe]} threads={store()} {...props}>
        <div style={{ width: 420, height: 420 }}>{children}</div>
      </AgentProvider>
    </StrictMode>,
  );
  container.dataset.testid = crypto.randomUUID();
  const tab = page.getByTestId(container.dataset.testid);
  const button = (label) => tab.getByRole('button', { name: label, exact: true });
  return {
    tab,
    execute,
    button,
    log: tab.getByRole('log'),
    row: (title) => tab.getByRole('button', { name: new RegExp(`^${title}`) }),
    async ask() {
      await tab.getByRole('textbox').fill('Wipe it.');
      await userEvent.keyboard('{Enter}');
      await sees(button('Allow')).toBeVisible();
    },
  };
}

test('of many saves on one revision, IndexedDB takes one', async () => {
  const thread = pastThread('One', 'A', 1);
  const outcomes = await Promise.all([1, 2, 3].map(() => store().save(thread, { ifRevision: undefined })));
  expect(outcomes.filter((outcome) => outcome !== 'conflict')).toEqual([
    (await store().load(thread.id)).revision,
  ]);
});

test('a database that another tab deletes is let go, and opened anew', async () => {
  await seed('One');
  await deleteDB(`toolcards:${name}`);
  await seed('Two');
  expect(await titles()).toEqual(['Two']);
});

test('a connection that closes with no event is opened anew, and a tool still runs', async () => {
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const { ask, button, execute } = await openTab();
  await ask();
  await saved('"waiting"');
  // Closing it by hand fires no `close` event, which is what iOS does.
  transaction.mock.contexts.at(-1).close();
  await button('Allow').click();
  await saved('All done.');
  expect(execute).toHaveBeenCalledOnce();
});

test('a copy is named as one in its language, says so when it is open, and leads to the original', async () => {
  await seed('One');
  const { tab, button, log } = await openTab(<AgentChat />, { theme: { labels: german } });
  await sees(log).toHaveTextContent('About One');
  const { revision } = await store().load('past-1');
  await store().save(pastThread('One', 'Changed elsewhere', 1), { ifRevision: revision });
  await tab.getByRole('textbox').fill('Only here');
  await userEvent.keyboard('{Enter}');
  await sees(button(german.allow)).toBeVisible();
  await button(german.continueAsCopy).click();
  await button(german.confirmLeave).click();
  await sees(tab).toHaveTextContent(german.threadIsCopy);
  expect(await titles()).toEqual(['Kopie: One', 'One']);
  await button(german.openOriginal).click();
  await sees(log).toHaveTextContent('Changed elsewhere');
  await sees(tab).not.toHaveTextContent(german.threadIsCopy);
});

test('an approval that is open in two tabs runs once, and the late tab says why in its language', async () => {
  const first = await openTab();
  await first.ask();
  await saved('"waiting"');
  const second = await openTab(<AgentChat />, { theme: { labels: german } });
  await sees(second.button(german.allow)).toBeVisible();
  await first.button('Allow').click();
  await saved('All done.');
  await expect.poll(readAll, PATIENT).not.toContain('"lease"');
  await second.button(german.allow).click();
  await sees(second.log).toHaveTextContent('All done.');
  await sees(second.tab.getByRole('alert')).toHaveTextContent(german.threadOutdated);
  await second.button(german.dismissNotice).click();
  await sees(second.tab.getByRole('textbox')).toHaveFocus();
  expect([first.execute.mock.calls.length, second.execute.mock.calls.length, await titles()]).toEqual([
    1,
    0,
    ['Wipe it.'],
  ]);
});

test("the header's history opens a thread by keyboard, and gives the focus back", async () => {
  await seed('One', 'Two', 'Three');
  const { button, row, log } = await openTab();
  await sees(log).toHaveTextContent('About One');
  await userEvent.keyboard('{Tab}{Enter}');
  await sees(row('One')).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  await sees(button('Chat history')).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  await sees(row('One')).toHaveFocus();
  await userEvent.keyboard('{End}{ArrowUp}{Enter}');
  await sees(log).toHaveTextContent('About Two');
  await sees(row('Two')).not.toBeInTheDocument();
  await sees(button('Chat history')).toHaveFocus();
});

test('deleting asks first, and the focus stays in the list', async () => {
  await seed('One', 'Two', 'Three');
  const { button, row, log } = await openTab();
  await sees(log).toHaveTextContent('About One');
  await button('Chat history').click();
  await sees(row('One')).toHaveFocus();
  await userEvent.keyboard('{ArrowDown}{Delete}');
  await sees(button('Cancel')).toHaveFocus();
  await userEvent.keyboard('{Escape}');
  await sees(row('Two')).toHaveFocus();
  expect(await titles()).toHaveLength(3);
  await userEvent.keyboard('{Tab}{Tab}{Enter}');
  await sees(button('Cancel')).toHaveFocus();
  await userEvent.keyboard('{Tab}{Enter}');
  await sees(row('Three')).toHaveFocus();
  expect(await titles()).toEqual(['One', 'Three']);

  await button('Delete One').click();
  await button('Delete').click();
  await sees(log).toHaveTextContent('How can I help?');
  expect(await titles()).toEqual(['Three']);
});

test.for(['New chat', 'another thread', 'deleting'])(
  '%s asks before it stops a thread at work',
  async (way) => {
    await seed('One', 'Two');
    const { tab, button, row, log, ask, execute } = await openTab();
    await sees(log).toHaveTextContent('About One');
    await ask();
    const control = {
      'New chat': button('New chat'),
      'another thread': row('Two'),
      deleting: button('Delete One'),
    }[way];
    if (way !== 'New chat') await button('Chat history').click();
    await control.click();
    await sees(tab.getByRole('alertdialog')).toHaveAccessibleDescription(
      'It is still at work, and will be stopped.',
    );
    await button('Cancel').click();
    await sees(control).toHaveFocus();
    await sees(log).toHaveTextContent('Needs approval');
    await control.click();
    await button(way === 'deleting' ? 'Delete' : 'Leave').click();
    await sees(log).not.toHaveTextContent('Wipe it.');
    if (way !== 'deleting') await saved('"stopped"');
    expect(execute).not.toHaveBeenCalled();
  },
);

test('a full store shows a notice, keeps the screen, asks before leaving, and recovers', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room.', 'QuotaExceededError');
  });
  const { tab, button, ask, log } = await openTab();
  await ask();
  await sees(tab.getByRole('alert')).toHaveTextContent('The storage is full.');
  await button('Deny').click();
  await sees(log).toHaveTextContent(/Wipe it.*All done/);
  await button('New chat').click();
  await sees(tab.getByRole('alertdialog')).toHaveTextContent('not saved');
  await button('Cancel').click();
  put.mockRestore();
  await button('Try again').click();
  await sees(tab.getByRole('alert')).not.toBeInTheDocument();
  await saved('All done.');
});

test('a blocked store shows a notice beside the welcome', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied.', 'SecurityError');
  });
  const { tab, log } = await openTab();
  await sees(tab.getByRole('alert')).toHaveTextContent('The browser blocks storage for this site.');
  await sees(log).toHaveTextContent('How can I help?');
});

test('on its own the history takes its props, pages, and reports only a thread that opened', async () => {
  await seed(...Array.from({ length: 51 }, (_, index) => `Chat ${index}.`));
  const ref = { current: null };
  const onThreadSelected = vi.fn();
  const { tab, row, button } = await openTab(
    <AgentThreadHistory
      ref={ref}
      className="mine"
      style={{ order: 2 }}
      onThreadSelected={onThreadSelected}
    />,
  );
  await sees(row('Chat 0\\.')).toHaveAttribute('aria-current', 'true');
  expect([ref.current.className, ref.current.style.order]).toEqual(['tc-threads tc-scope mine', '2']);
  await store().remove('past-2');
  await row('Chat 1\\.').click();
  await sees(tab.getByRole('alert')).toHaveTextContent('The chat could not be opened. It has been deleted.');
  await button('Show older chats').click();
  await sees(row('Chat 50')).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => onThreadSelected.mock.calls, PATIENT).toEqual([['past-51']]);
});

test('without a store the header has no history', async () => {
  const { button, log } = await openTab(<AgentChat />, { threads: undefined });
  await sees(log).toHaveTextContent('How can I help?');
  expect(button('Chat history').query()).toBeNull();
});

test('a thread is renamed from the keyboard, and Escape leaves its name and the history alone', async () => {
  await seed('One', 'Two');
  const { tab, button, row } = await openTab();
  await button('Chat history').click();
  await button('Rename Two').click();
  await userEvent.keyboard('Gone{Escape}');
  await sees(button('Rename Two')).toHaveFocus();

  await userEvent.keyboard('{Enter}');
  await sees(tab.getByRole('textbox', { name: 'Chat name' })).toHaveFocus();
  await userEvent.keyboard('Taxes{Enter}');
  await sees(row('Taxes')).toBeVisible();
  await sees(button('Rename Taxes')).toHaveFocus();
  expect(await titles()).toEqual(['One', 'Taxes']);
});
