import { forwardRef } from 'react';
import { createRoot } from 'react-dom/client';
import { flushSync } from 'react-dom';
import { MediaView, ToolCardTheme, ValueView } from 'toolcards';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { addSheet, SCENES, visit } from './scenes';
import { AppButton, ShadcnButton } from './shadcn-button';
import { SHEETS } from './shadcn-sheet';

const theme = { components: { Button: AppButton } };
const OWN_ROWS = '.tc-header, .tc-group-header, .tc-disclosure, .tc-table-sort, [role=radio]';
const PAINT = `background-color border-top-width border-radius box-shadow padding font-size font-weight
  outline-style cursor`.split(/\s+/);

const nameOf = (button) => (button.ariaLabel ?? button.textContent).replace(/[\u2066-\u2069]/g, '');
const paintOf = (button) =>
  PAINT.map((name) => `${name}: ${getComputedStyle(button).getPropertyValue(name)}`);

/** The paint of the same button where no part of ours is around it. */
function paintAlone(button) {
  const holder = document.body.appendChild(document.createElement('div'));
  const root = createRoot(holder);
  const { variant, size } = button.dataset;
  flushSync(() =>
    root.render(
      <ShadcnButton variant={variant} size={size} aria-pressed={button.ariaPressed}>
        {button.querySelector(':scope > svg') && <svg />}
      </ShadcnButton>,
    ),
  );
  const paint = paintOf(holder.firstChild);
  root.unmount();
  holder.remove();
  return paint;
}

/** Whether its words spill out of it, it spills out of the frame, or another button lies over a corner of it. */
function isMisplaced(button, all, frame) {
  const box = button.getBoundingClientRect();
  const { left, right } = frame.getBoundingClientRect();
  const layerOf = (each) => each.closest('[role$=dialog], .tc-panel-scroller, .tc-chat-log, .tc-chat-end');
  const overlaps = (other) => {
    const that = other.getBoundingClientRect();
    const across = Math.min(box.right, that.right) - Math.max(box.left, that.left);
    const down = Math.min(box.bottom, that.bottom) - Math.max(box.top, that.top);
    return other !== button && layerOf(other) === layerOf(button) && across > 1 && down > 1;
  };
  return (
    button.scrollWidth > button.clientWidth ||
    button.scrollHeight > button.clientHeight ||
    (!layerOf(button) && (box.left < left || box.right > right)) ||
    all.some(overlaps)
  );
}

/** What each scene's buttons are asked to be. The card's own are tested with the card. */
const EXPECTED = {
  values: {
    'Raw JSON': 'ghost icon',
    Copy: 'ghost icon',
    'Reveal key': 'ghost icon',
    'Show more': 'ghost sm',
  },
  code: { Enlarge: 'ghost icon', 'Show more': 'outline sm', 'Show all': 'outline sm', '27 unch': 'ghost sm' },
  log: { 'Go to the end': 'outline sm', '60 earlier': 'ghost sm', 'Show more': 'outline sm' },
  data: { 'Save as CSV': 'ghost icon', 'Load from': 'outline sm', 'Get from': 'outline sm' },
  enlarged: { Close: 'ghost icon' },
  forms: { 'Clear choice': 'ghost sm' },
  welcome: { Hello: 'outline sm', Send: 'default icon', Attach: 'ghost icon', Remove: 'ghost icon' },
  conversation: { Stop: 'outline icon', 'Scroll to': 'outline icon', 'chart.png': 'ghost sm' },
  threads: { 'Has Globex': 'ghost sm', 'Delete Has': 'ghost icon', Delete$: 'destructive sm' },
  panel: { 'Chat history': 'ghost icon', 'New chat': 'ghost icon', 'Close chat': 'ghost icon' },
  cards: {},
};

describe.each(Object.keys(SHEETS))('a shadcn/ui Button, with our stylesheet %s', (sheet) => {
  test.each(Object.keys(SCENES))('draws each button of %s, in its own look and in its place', (scene) => {
    addSheet(SHEETS[sheet]);
    return visit(scene, theme, (frame) => {
      const ours = frame.querySelectorAll(
        `button:not([data-slot], ${OWN_ROWS}), .tc-button, .tc-icon-button`,
      );
      expect([...ours].map(nameOf)).toEqual([]);

      const all = [...frame.querySelectorAll('[data-slot=button]')];
      for (const [start, kind] of Object.entries(EXPECTED[scene])) {
        const { variant, size } = all.find((each) => nameOf(each).match(`^${start}`))?.dataset ?? {};
        expect(`${variant} ${size}`, start).toBe(kind);
      }
      for (const button of all) {
        expect(button.dataset.size === 'icon', nameOf(button)).toBe(button.textContent === '');
        if (!button.matches(':focus')) expect(paintOf(button), nameOf(button)).toEqual(paintAlone(button));
      }
      const shown = all.filter((button) => button.checkVisibility());
      expect(shown.filter((button) => isMisplaced(button, shown, frame)).map(nameOf)).toEqual([]);
    });
  });
});

test('it keeps its own focus ring inside a value', async () => {
  addSheet(SHEETS.unlayered);
  await render(
    <ToolCardTheme {...theme}>
      <ValueView value={1} />
    </ToolCardTheme>,
  );
  await userEvent.tab();
  expect(nameOf(document.activeElement)).toBe('Raw JSON');
  expect(getComputedStyle(document.activeElement).outlineStyle).toBe('none');
});

test('the arrow keys move among threads that it draws', () =>
  visit('panel', theme, async (frame) => {
    frame.querySelector('.tc-thread :last-child[data-slot]').focus();
    await userEvent.keyboard('{Home}');
    expect(nameOf(document.activeElement)).toMatch(/^Has Globex/);
  }));

test('in place of a link, it opens the file as the link would', async () => {
  const follow = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  onTestFinished(() => follow.mockRestore());
  const file = <MediaView mediaType="application/pdf" url="https://example.com/report.pdf" />;
  const view = await render(file);
  const linkOf = ({ href, target, rel }) => ({ href, target, rel });
  const link = linkOf(page.getByRole('link').element());
  await view.rerender(<ToolCardTheme {...theme}>{file}</ToolCardTheme>);
  await page.getByRole('button', { name: /^Get from/ }).click();
  expect(follow.mock.contexts.map(linkOf)).toEqual([link]);
});

test.each([
  ['drops its ref is reported once', 1, ({ children }) => <button>{children}</button>],
  ['takes its ref as a prop is not reported', 0, AppButton],
  ['forwards its ref is not reported', 0, forwardRef((props, ref) => <AppButton {...props} ref={ref} />)],
])('a Button that %s', async (_name, count, Button) => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  await render(
    <ToolCardTheme components={{ Button }}>
      <ValueView value={1} />
    </ToolCardTheme>,
  );
  expect(error.mock.calls).toEqual(Array(count).fill([expect.stringMatching(/Pass ref on.*forwardRef/)]));
});
