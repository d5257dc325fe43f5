import { StrictMode } from 'react';
import { AgentChat, AgentProvider } from 'toolcards';
import german from 'toolcards/locales/de';
import { RefusedRequestError } from 'toolcards/core';
import { expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { openChat, puppet } from './harness';

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const picture = (name = 'shot.png') =>
  new File([Uint8Array.from(atob(PIXEL), (each) => each.charCodeAt(0))], name, { type: 'image/png' });
const text = (name, size = 5) => new File(['x'.repeat(size)], name, { type: 'text/plain' });

function transfer(files, texts = {}) {
  const data = new DataTransfer();
  for (const file of files) data.items.add(file);
  for (const [type, value] of Object.entries<string>(texts)) data.setData(type, value);
  return data;
}

/** These two give whether the chat took the event from the browser. */
const REAL = { bubbles: true, cancelable: true };
const drag = (type, target, files, texts?) =>
  !target.dispatchEvent(new DragEvent(type, { ...REAL, dataTransfer: transfer(files, texts) }));
const paste = (files, texts?) =>
  !page
    .getByRole('textbox')
    .element()
    .dispatchEvent(new ClipboardEvent('paste', { ...REAL, clipboardData: transfer(files, texts) }));

const chips = (within = '.tc-chat-composer') =>
  [...document.querySelectorAll(`${within} .tc-chat-file-name`)].map((each) => each.textContent);

test('attachments are off by default', async () => {
  const { button, log } = await openChat();
  expect(button('Attach files').query()).toBeNull();
  expect([paste([picture()]), drag('drop', log, [picture()])]).toEqual([false, false]);
});

test('files come by button, paste and drop, and are sent without text', async () => {
  const { button, log, model, screen } = await openChat({ attachments: true });
  const picker = screen.container.querySelector<HTMLInputElement>('[type=file]');
  const opened = vi.fn((event) => event.preventDefault());
  picker.addEventListener('click', opened, { once: true });
  button('Attach files').element().focus();
  await userEvent.keyboard('{Enter}');
  expect(opened).toHaveBeenCalledOnce();
  await userEvent.upload(picker, text('picked.txt'));
  expect(paste([picture()])).toBe(true);
  const dropped = text('dropped.txt');
  expect(drag('dragover', log, [dropped])).toBe(true);
  await expect.element(screen.getByText('Drop files to attach them')).toBeVisible();
  drag('drop', log, [dropped, dropped]);
  await expect.poll(chips).toEqual(['picked.txt', 'shot.png', 'dropped.txt']);
  expect(screen.getByText('Drop files to attach them').query()).toBeNull();
  expect(screen.container.querySelector('[role=form] [aria-live]')).toHaveTextContent(
    'dropped.txt is attached.',
  );

  await button('Send').click();
  await model.asked(1);
  expect(model.requests[0].messages[0].parts[1]).toMatchObject({
    name: 'shot.png',
    url: `data:image/png;base64,${PIXEL}`,
  });
  expect(chips()).toEqual([]);
  await expect.poll(() => chips('[role=log]')).toEqual(['picked.txt', 'shot.png', 'dropped.txt']);
});

test('two files with one name, size and date are both sent', async () => {
  const { button, model } = await openChat({ attachments: true });
  for (const content of ['north', 'south']) paste([new File([content], 'sales.csv', { lastModified: 1 })]);
  await button('Send').click();
  await model.asked(1);
  expect(model.requests[0].messages[0].parts.map(({ url }) => atob(url.split(',')[1]))).toEqual([
    'north',
    'south',
  ]);
});

test('a refused file’s chip says so, until a retry gets it through', async () => {
  let isBlind = true;
  async function* transport() {
    if (isBlind) throw new RefusedRequestError('No pictures.', 'picture');
    yield* [{ type: 'text', delta: 'Seen.' }, { type: 'finish' }];
  }
  const { button, screen } = await openChat({ attachments: true }, { transport });
  paste([picture(), text('a.txt')]);
  await button('Send').click();
  await expect
    .element(screen.getByRole('button', { name: /^shot\.png.*Left out: it was refused/ }))
    .toBeVisible();
  await expect.element(screen.getByRole('note')).toHaveTextContent('the model does not get it');
  expect(screen.getByText(/^Left out/).elements()).toHaveLength(1);
  isBlind = false;
  await button('Try again').click();
  await expect.element(screen.getByRole('log')).toHaveTextContent('Seen.');
  expect([screen.getByText(/^Left out/).query(), screen.getByRole('note').query()]).toEqual([null, null]);
});

test('text is left to the browser: dragged words, and copied cells that come with their picture', async () => {
  const { log } = await openChat({ attachments: true });
  expect(drag('drop', log, [], { 'text/plain': 'words' })).toBe(false);
  expect(paste([picture()], { 'text/plain': '1\t2', 'text/html': '<table></table>' })).toBe(false);
  expect(paste([picture()], { 'text/plain': 'shot.png' })).toBe(true);
});

test('a wrong type or size is refused with its cause, in the labels’ words, and the rest is kept', async () => {
  const attachments = { accept: '.txt', maxBytes: 2000 };
  const { box, screen } = await openChat({ attachments }, { theme: { labels: german } });
  await box.fill('Entwurf');
  paste([text('a.txt')]);
  paste([picture(), text('big.txt', 2001), text('b.txt', 2000)]);
  await expect.poll(chips).toEqual(['a.txt', 'b.txt']);
  const alert = screen.getByRole('alert').element();
  expect(alert.children[0]).toHaveTextContent('shot.png wurde nicht angehängt: Dieser Dateityp');
  expect(alert.children[1]).toHaveTextContent(/^big.txt .* größer als 2.kB/);
  expect(box.element()).toHaveValue('Entwurf');
  paste([text('c.txt')]);
  await expect.element(screen.getByRole('alert')).not.toBeInTheDocument();
});

test('the file past a message’s limit is refused, and a long name widens nothing', async () => {
  const { screen } = await openChat({ attachments: true });
  paste(Array.from({ length: 21 }, (_, index) => text(`${'w'.repeat(90)}${index}.txt`)));
  await expect.element(screen.getByRole('alert')).toHaveTextContent(/20\.txt .* at most 20 files/);
  expect(chips()).toHaveLength(20);
  const chat = screen.container.querySelector('.tc-chat');
  expect([chat.scrollWidth, chat.scrollHeight]).toEqual([320, 400]);
});

test('a chip is removed by keyboard, and the focus goes to the box', async () => {
  const { box, button } = await openChat({ attachments: true });
  paste([text('a.txt'), text('b.txt')]);
  await box.click();
  await userEvent.keyboard('{Shift>}{Tab}{Tab}{/Shift}');
  expect(button('Remove b.txt').element()).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  expect(chips()).toEqual(['a.txt']);
  expect(box.element()).toHaveFocus();
});

test('a picture opens from the draft and the message, the draft outlives the chat, and no object URL stays', async () => {
  const [made, revoked] = [vi.spyOn(URL, 'createObjectURL'), vi.spyOn(URL, 'revokeObjectURL')];
  const { transport } = puppet();
  const app = (isOpen) => (
    <StrictMode>
      <AgentProvider transport={transport}>{isOpen && <AgentChat attachments />}</AgentProvider>
    </StrictMode>
  );
  const screen = await render(app(true));
  const chip = screen.getByRole('button', { name: /^shot\.png/ });
  async function open() {
    await chip.click();
    await expect.element(screen.getByRole('dialog', { name: 'shot.png' })).toBeVisible();
    await expect
      .poll(() => document.querySelector<HTMLImageElement>('[role=dialog] img')?.naturalWidth)
      .toBe(1);
  }
  paste([picture()]);
  await open();
  await screen.rerender(app(false));
  expect(made).toHaveBeenCalled();
  expect(new Set(revoked.mock.calls.flat())).toEqual(new Set(made.mock.results.map(({ value }) => value)));

  await screen.rerender(app(true));
  await screen.getByRole('button', { name: 'Send' }).click();
  await expect.poll(() => chips('[role=log]')).toEqual(['shot.png']);
  await open();
  await userEvent.keyboard('{Escape}');
  await expect.element(chip).toHaveFocus();
});

test('a picture has a thumbnail in the draft and in the message, unless it cannot be drawn', async () => {
  await openChat({ attachments: true });
  const thumbnails = (within) => () =>
    [...document.querySelectorAll<HTMLImageElement>(`${within} .tc-chat-file img`)].map(
      (each) => each.naturalWidth,
    );
  paste([picture(), text('a.txt'), new File(['no picture'], 'broken.png', { type: 'image/png' })]);
  await expect.poll(chips).toEqual(['shot.png', 'a.txt', 'broken.png']);
  await expect.poll(thumbnails('.tc-chat-composer')).toEqual([1]);
  await page.getByRole('button', { name: 'Remove broken.png' }).click();
  await page.getByRole('button', { name: 'Send' }).click();
  await expect.poll(thumbnails('[role=log]')).toEqual([1]);
});

test('the hook sends files of its own, and leaves the draft’s alone', async () => {
  const { app, model } = await openChat({ attachments: true });
  paste([text('draft.txt')]);
  void app.chat.sendMessage('Look', { files: [text('own.txt')] });
  await model.asked(1);
  expect(model.requests[0].messages[0].parts).toMatchObject([{ name: 'own.txt' }, { type: 'text' }]);
  expect(chips()).toEqual(['draft.txt']);
});
