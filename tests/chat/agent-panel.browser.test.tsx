import { act, createRef, StrictMode, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { AgentPanel, AgentProvider } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands, page, userEvent } from 'vitest/browser';

beforeEach(async () => {
  await page.viewport(1200, 900);
  await commands.emulateMedia({ reducedMotion: 'reduce' });
});

afterEach(async () => {
  await page.viewport(1200, 900);
  await commands.emulateMedia({});
});

const transport = scriptedTransport(() => 'Run this:\n\n```\nmake all\n```');

function App({ isOpen = false, theme = undefined, pageDir = undefined, ...panel }) {
  const [open, setOpen] = useState(isOpen);
  return (
    <StrictMode>
      <div dir={pageDir}>
        <AgentProvider transport={transport} theme={theme}>
          <button onClick={() => setOpen(!open)}>Ask</button>
          <input type="search" aria-label="Filter" />
          <AgentPanel open={open} onClose={() => setOpen(false)} {...panel} />
          <button>After</button>
        </AgentProvider>
      </div>
    </StrictMode>
  );
}

const button = (name) => page.getByRole('button', { name, exact: true });
const panel = page.getByRole('dialog').first();
const box = page.getByRole('textbox');
const filter = page.getByRole('searchbox');
const rectOf = () => panel.element().getBoundingClientRect();

async function openPanel(props = {}) {
  await render(<App {...props} />);
  await button('Ask').click();
  await expect.element(box).toHaveFocus();
}

async function pressTabUntil(target) {
  for (let count = 0; count < 8 && document.activeElement !== target; count++) await userEvent.tab();
  return document.activeElement === target;
}

test.each([
  ['Escape', () => userEvent.keyboard('{Escape}')],
  ['Close', () => button('Close chat').click()],
])('%s closes it and returns the focus, and the conversation and the draft are kept', async (_how, close) => {
  await openPanel();
  await userEvent.keyboard('Hello{Enter}');
  await expect.element(page.getByRole('log')).toHaveTextContent('make all');
  await box.fill('A draft');
  await close();
  await expect.element(panel).not.toBeInTheDocument();
  await expect.element(button('Ask')).toHaveFocus();

  await userEvent.keyboard('{Enter}');
  await expect.element(box).toHaveFocus();
  await expect.element(box).toHaveValue('A draft');
  await expect.element(page.getByRole('log')).toHaveTextContent('make all');
});

test('the page stays usable, by pointer and by keyboard, and keeps its own Escape', async () => {
  await openPanel();
  expect(await pressTabUntil(button('After').element())).toBe(true);
  await filter.click();
  await userEvent.keyboard('late');
  await expect.element(filter).toHaveValue('late');
  await userEvent.keyboard('{Escape}');
  await expect.element(filter).toHaveValue('');
  await expect.element(panel).toHaveAttribute('data-state', 'open');
});

test('closing leaves the focus where the person has taken it', async () => {
  const view = (open) => (
    <AgentProvider transport={transport}>
      <button>Ask</button>
      <input type="search" aria-label="Filter" />
      <AgentPanel open={open} onClose={() => {}} />
    </AgentProvider>
  );
  const { rerender } = await render(view(false));
  await button('Ask').click();
  await rerender(view(true));
  await expect.element(box).toHaveFocus();
  await filter.click();
  await rerender(view(false));
  await expect.element(panel).not.toBeInTheDocument();
  await userEvent.keyboard('x');
  await expect.element(filter).toHaveValue('x');
});

test.each([1200, 375])('at %i px, Escape closes an enlarged view first', async (width) => {
  await page.viewport(width, 900);
  await openPanel();
  await userEvent.keyboard('Hello{Enter}');
  await expect.element(page.getByRole('log')).toHaveTextContent('make all');
  await button('Enlarge').click();
  const enlarged = () => document.querySelector('.tc-panel-dialog');
  await expect.poll(() => enlarged()?.getBoundingClientRect().width).toBeGreaterThan(width * 0.8);
  await userEvent.keyboard('{Escape}');
  await expect.poll(enlarged).toBeNull();
  await expect.element(button('Enlarge')).toHaveFocus();
  await expect.element(panel).toHaveAttribute('data-state', 'open');
});

test('on a phone it fills the screen and is modal', async () => {
  await page.viewport(375, 700);
  await openPanel({ top: 60 });
  const after = [...document.querySelectorAll('button')].at(-1);
  expect(rectOf()).toMatchObject({ x: 0, y: 0, width: 375, height: 700 });
  await expect.element(panel).toHaveAttribute('aria-modal', 'true');
  expect(await pressTabUntil(after)).toBe(false);
  for (let count = 0; count < 5; count++) await userEvent.tab({ shift: true });
  expect(panel.element().contains(document.activeElement)).toBe(true);

  await box.click();
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Ask')).toHaveFocus();
});

test('a window that narrows keeps the draft, and the way back for the focus', async () => {
  await openPanel();
  await userEvent.keyboard('A draft');
  await page.viewport(375, 700);
  await expect.element(panel).toHaveAttribute('aria-modal', 'true');
  await expect.element(box).toHaveFocus();
  await expect.element(box).toHaveValue('A draft');
  await userEvent.keyboard('{Escape}');
  await expect.element(button('Ask')).toHaveFocus();
});

test('it is 476 px wide at the end of the page, and takes a ref and a class', async () => {
  const ref = createRef();
  await openPanel({ ref, className: 'mine' });
  expect(rectOf()).toMatchObject({ right: 1200, y: 0, width: 476, height: 900 });
  expect(ref.current).toHaveClass('tc-drawer mine');
});

test('it has its size, and the theme, the labels and the direction around it', async () => {
  const theme = { colorScheme: 'dark', labels: { chatTitle: 'Helfer' } };
  await openPanel({ theme, pageDir: 'rtl', width: 400, top: '3rem' });
  expect(rectOf()).toMatchObject({ x: 0, y: 48, width: 400, bottom: 900 });
  await expect.element(panel).toHaveAccessibleName('Helfer');
  expect(getComputedStyle(panel.element()).colorScheme).toBe('dark');
});

test('its title may be an element, and its subtitle heads the empty chat and nothing else', async () => {
  await openPanel({ branding: { title: <em>Acme</em>, subtitle: 'What now?' } });
  await expect.element(panel).toHaveAccessibleName('Assistant');
  await expect.element(page.getByRole('region')).toHaveAccessibleName('Assistant');
  const headings = () =>
    page
      .getByRole('heading')
      .elements()
      .map(({ textContent }) => textContent);
  expect(headings()).toEqual(['Acme', 'What now?']);
  await userEvent.keyboard('Hello{Enter}');
  await expect.element(panel).not.toHaveTextContent('What now?');
});

test('it slides only for those who allow motion, and is gone afterwards', async () => {
  await openPanel();
  expect(getComputedStyle(panel.element()).animationName).toBe('none');
  await commands.emulateMedia({});
  await expect.poll(() => getComputedStyle(panel.element()).animationName).toBe('tc-drawer-in');
  await userEvent.keyboard('{Escape}');
  await expect.element(panel).not.toBeInTheDocument();
  await expect.element(button('Ask')).toHaveFocus();
});

test('open from the start, it renders on the server, hydrates and takes no focus', async () => {
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<App isOpen />);
  expect(rectOf().width).toBe(476);
  const onRecoverableError = vi.fn();
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const root = await act(async () => hydrateRoot(container, <App isOpen />, { onRecoverableError }));
  onTestFinished(async () => {
    await act(async () => root.unmount());
    vi.unstubAllGlobals();
    container.remove();
  });
  expect(onRecoverableError).not.toHaveBeenCalled();
  expect(document.activeElement).toBe(document.body);
});

test('without a provider it names what is missing', () => {
  expect(() => renderToString(<AgentPanel open onClose={() => {}} />)).toThrow(
    '<AgentPanel> needs an <AgentProvider>',
  );
});
