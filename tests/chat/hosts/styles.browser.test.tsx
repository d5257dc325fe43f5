import bootstrap from 'bootstrap/dist/css/bootstrap.css?raw';
import preflight from 'tailwindcss/preflight.css?raw';
import ours from 'toolcards/styles.css?inline';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands } from 'vitest/browser';
import { card, clipped, EveryCard } from '../../cards/tool-call-card-harness';
import { Chats } from './chat';

// The typeface is the one thing that a card takes from its host, so it is held still.
// So is hover, since the pointer rests wherever an earlier test left it.
const FRAME = 'width: 560px; --tc-font: sans-serif; pointer-events: none';
const LOOK = `color background-color background-image box-shadow opacity visibility border-radius font-family
  font-size font-weight font-style font-variant-caps line-height letter-spacing word-spacing text-transform
  text-shadow text-decoration-line text-indent white-space`.split(/\s+/);

beforeEach(async () => {
  await commands.emulateMedia({ reducedMotion: 'reduce' });
  return () => commands.emulateMedia({});
});

function add(parent, tag, properties) {
  const element = parent.appendChild(Object.assign(document.createElement(tag), properties));
  onTestFinished(() => element.remove());
  return element;
}

const addSheet = (css, parent = document.head) => add(parent, 'style', { textContent: css });

/** Where each element is and what it paints. A value that paints nothing, such as an absent border's colour, is left out. */
function looks(frame) {
  const origin = frame.getBoundingClientRect();
  // The provider's wrapper and live region paint nothing.
  return [...frame.querySelectorAll(':not(svg *, .tc-theme, .tc-announcer, .tc-chat-announcer)')].map(
    (element) => {
      const style = getComputedStyle(element);
      const { x, y, width, height } = element.getBoundingClientRect();
      const borders = ['top', 'right', 'bottom', 'left']
        .map((side) => style.getPropertyValue(`border-${side}`))
        .filter((border) => !border.startsWith('0px'));
      return {
        element: `${element.localName}.${element.getAttribute('class')}`,
        box: [x - origin.x, y - origin.y, width, height].join(' '),
        borders: borders.join(),
        marker: style.display === 'list-item' && style.listStyleType,
        ...Object.fromEntries(LOOK.map((name) => [name, style.getPropertyValue(name)])),
      };
    },
  );
}

async function looksOfAll(parent = document.body, style = '') {
  const container = add(parent, 'div', { style: `${FRAME}; ${style}` });
  const view = await render(
    <>
      <EveryCard />
      <Chats />
    </>,
    { container },
  );
  const found = looks(container);
  await view.unmount();
  return found;
}

async function expectBareLook(inHost) {
  const sheet = addSheet(ours);
  const bare = await looksOfAll();
  sheet.remove();
  const hosted = await inHost();
  expect(bare.length).toBeGreaterThan(300);
  expect(hosted).toHaveLength(bare.length);
  const differences = bare.flatMap((look, index) =>
    Object.keys(look)
      .filter((name) => look[name] !== hosted[index][name])
      .map((name) => `${look.element} ${name}: ${look[name]} became ${hosted[index][name]}`),
  );
  expect([...new Set(differences)].slice(0, 15)).toEqual([]);
}

test.each([
  ["Tailwind's preflight, loaded first", [preflight, ours]],
  ["Tailwind's preflight, loaded last", [ours, preflight]],
  ['Bootstrap, loaded first', [bootstrap, ours]],
  ['Bootstrap, loaded last', [ours, bootstrap]],
])('cards and chats look the same under %s', (_name, sheets) =>
  expectBareLook(() => {
    for (const css of sheets) addSheet(css);
    expect(getComputedStyle(document.body).margin).toBe('0px');
    return looksOfAll();
  }),
);

test('cards and chats look the same in a shadow root', () =>
  expectBareLook(() => {
    const shadow = add(document.body, 'div').attachShadow({ mode: 'open' });
    addSheet(ours, shadow);
    return looksOfAll(shadow);
  }));

test("cards and chats look the same under a host's text styles", () =>
  expectBareLook(() => {
    addSheet(ours);
    return looksOfAll(
      document.body,
      `font: italic small-caps 700 22px/3 serif; color: red; letter-spacing: 2px; word-spacing: 9px;
      text-align: center; text-transform: uppercase; text-indent: 2em; text-shadow: 1px 1px red;
      white-space: pre; word-break: break-all; overflow-wrap: anywhere; list-style: square inside`,
    );
  }));

test.each(['width: fit-content', 'display: inline-block', 'float: left'])(
  'a bubble with %s fits its cards',
  async (shrink) => {
    await expectBareLook(() => {
      addSheet(ours);
      return looksOfAll(document.body, `width: auto; max-width: 560px; ${shrink}`);
    });
    const container = add(document.body, 'div', { style: `${shrink}; max-width: 560px` });
    const view = await render(card('completed', {}, { durationMs: 320 }), { container });
    expect(container.offsetWidth).toBeLessThan(400);
    expect(container.querySelector('.tc-header').offsetHeight).toBe(44);
    await view.rerender(card('approval_requested'));
    expect(container.offsetWidth).toBeLessThan(400);
    expect(container.querySelector('.tc-header').offsetHeight).toBe(44);
    expect(clipped(container)).toEqual([]);
  },
);

test('our stylesheet changes nothing outside the cards', () => {
  add(document.body, 'main', {
    innerHTML: `<h1>Title</h1><p hidden>Text</p><a href="#top">Link</a><button aria-pressed="true">Go</button><input>
      <ul><li><code>x</code></li></ul><dl><dt>a</dt><dd>b</dd></dl><table><tr><th>a</th><td>b</td></tr></table>
      <svg></svg><div class="card header badge error" data-status="error" data-state="open" role="group"></div>`,
  });
  const everything = () =>
    [...document.querySelectorAll('html, body, main, main *')].map((element) =>
      [...element.computedStyleMap()].map(([name, value]) => `${name}: ${value}`),
    );
  const before = everything();
  addSheet(ours);
  expect(everything()).toEqual(before);
});
