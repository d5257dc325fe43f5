import { memo, useEffect } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { AgentProvider, ToolCallCard, ToolCardTheme, useLabels } from 'toolcards';
import 'toolcards/styles.css';
import { scriptedTransport } from 'toolcards/transports';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands } from 'vitest/browser';
import { sampleCards } from '../../stories/fixtures/calls';
import { asCss, type BuiltTheme } from '../../stories/theming/builder/snippets';
import { luminance, toHex } from '../../stories/theming/color';

const card = <ToolCallCard {...sampleCards.approval_requested} onApprove={() => {}} onReject={() => {}} />;
const ALLOW = '[data-variant=primary]';
const styleOf = (root, selector) => getComputedStyle(root.querySelector(selector));
const isDark = (root) => luminance(styleOf(root, '.tc-card').backgroundColor) < 0.1;
const mount = async (ui) => (await render(ui)).container;

/** Every standard computed property of every element in the card. */
function look(root) {
  return [...root.querySelectorAll('.tc-card, .tc-card *')].map((element) => {
    const style = getComputedStyle(element);
    return [...style]
      .filter((name) => !name.startsWith('--'))
      .map((name) => `${name}: ${style.getPropertyValue(name)}`);
  });
}

afterEach(async () => {
  vi.restoreAllMocks();
  await commands.emulateMedia({});
});

test('without props it changes nothing, in a flex row under a dark, compact page', async () => {
  const page = (children) => (
    <div
      data-tc-scheme="dark"
      data-tc-density="compact"
      style={{ display: 'flex', '--tc-accent-fill': 'teal' } as object}
    >
      {children}
    </div>
  );
  expect(look(await mount(page(<ToolCardTheme>{card}</ToolCardTheme>)))).toEqual(
    look(await mount(page(card))),
  );
});

test('a nested theme keeps what it does not set', async () => {
  const nested = await mount(
    <ToolCardTheme
      accentColor="teal"
      colorScheme="dark"
      radius="pill"
      fontSize={16}
      labels={{ allow: 'Yes', deny: 'No' }}
    >
      <ToolCardTheme accentColor="crimson" density="compact" labels={{ allow: 'Go', deny: undefined }}>
        {card}
      </ToolCardTheme>
    </ToolCardTheme>,
  );
  const flat = await mount(
    <ToolCardTheme
      accentColor="crimson"
      colorScheme="dark"
      radius="pill"
      fontSize="16px"
      density="compact"
      labels={{ allow: 'Go', deny: 'No' }}
    >
      {card}
    </ToolCardTheme>,
  );
  expect(nested.querySelector('.tc-approval').textContent).toBe('NoGo');
  expect(styleOf(nested, '.tc-card').fontSize).toBe('16px');
  expect(look(nested)).toEqual(look(flat));
});

test('a prop wins over exact tokens further out, and loses to those further in', async () => {
  const exact = {
    '--tc-accent-fill': '#000080',
    '--tc-accent-text': '#000080',
    '--tc-on-accent': '#ff0',
    '--tc-radius-inner': '1px',
    '--tc-space': '9px',
  } as object;
  const theme = { accentColor: 'crimson', radius: 'round', density: 'compact' } as const;
  const themed = <ToolCardTheme {...theme}>{card}</ToolCardTheme>;
  expect(look(await mount(<div style={exact}>{themed}</div>))).toEqual(look(await mount(themed)));
  const inner = await mount(
    <ToolCardTheme {...theme} style={exact}>
      {card}
    </ToolCardTheme>,
  );
  expect(toHex(styleOf(inner, ALLOW).backgroundColor)).toBe('#000080');
});

test('status counts merge one by one, and a plural label is replaced whole', async () => {
  const seen = vi.fn();
  const Probe = () => void seen(useLabels());
  await mount(
    <ToolCardTheme labels={{ statusCounts: { error: { other: 'outer' } } }}>
      <ToolCardTheme labels={{ statusCounts: { approval_requested: { other: 'inner' } } }}>
        <Probe />
      </ToolCardTheme>
    </ToolCardTheme>,
  );
  const { error, approval_requested, completed } = seen.mock.lastCall[0].statusCounts;
  expect([error, approval_requested, completed]).toEqual([
    { other: 'outer' },
    { other: 'inner' },
    { other: '{count} done' },
  ]);
});

test('inline labels on the provider render no reader until a word changes', async () => {
  const seen = vi.fn();
  const Reader = memo(() => void seen(useLabels().allow));
  const app = (allow, accentColor) => (
    <AgentProvider
      transport={scriptedTransport([])}
      theme={{ accentColor, labels: { allow, rowCount: { other: 'r' } } }}
    >
      <ToolCardTheme labels={{ deny: 'No' }}>
        <Reader />
      </ToolCardTheme>
    </AgentProvider>
  );
  const { rerender } = await render(app('Yes', 'red'));
  await rerender(app('Yes', 'blue'));
  await rerender(app('Go', 'blue'));
  expect(seen.mock.calls).toEqual([['Yes'], ['Go']]);
});

test.each(['de_DE', '', 'not a locale', 'xx'])(
  'the locale "%s" is reported, and the outer one stands',
  async (locale) => {
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    const root = await mount(
      <ToolCardTheme labels={{ locale: 'de' }}>
        <ToolCardTheme labels={{ locale, error: 'Kaputt' }}>
          <ToolCallCard {...sampleCards.error} />
        </ToolCardTheme>
      </ToolCardTheme>,
    );
    expect(root.textContent).toMatch(/5,2.*Kaputt/);
    expect(error.mock.calls).toEqual([[expect.stringContaining(`labels.locale "${locale}"`)]]);
  },
);

test('auto is dark before any script runs, hydrates cleanly, and follows the system', async () => {
  const error = vi.spyOn(console, 'error');
  const hydrated = vi.fn();
  function App() {
    useEffect(() => void hydrated(), []);
    return (
      <ToolCardTheme colorScheme="auto" accentColor="teal" fontSize={15} radius="round">
        {card}
      </ToolCardTheme>
    );
  }
  const html = renderToString(<App />);
  await commands.emulateMedia({ colorScheme: 'dark' });
  const host = document.body.appendChild(document.createElement('div'));
  host.innerHTML = html;
  expect(isDark(host)).toBe(true);

  const before = look(host);
  const root = hydrateRoot(host, <App />, { onRecoverableError: console.error });
  onTestFinished(() => {
    root.unmount();
    host.remove();
  });
  await expect.poll(() => hydrated).toHaveBeenCalled();
  expect(look(host)).toEqual(before);
  expect(error).not.toHaveBeenCalled();
  expect(isDark(await mount(<ToolCardTheme>{card}</ToolCardTheme>))).toBe(false);

  await commands.emulateMedia({ colorScheme: 'light' });
  await expect.poll(() => isDark(host)).toBe(false);
});

const shapes = Object.entries({ sharp: 0, soft: 10, round: 16, pill: 24 }).flatMap(([radius, corner]) =>
  Object.entries({ comfortable: 32, compact: 24 }).map(([density, height]) => ({
    theme: { radius, density } as BuiltTheme,
    corner,
    height,
  })),
);

test.each(shapes)(
  '$theme.radius and $theme.density give their sizes, and full targets',
  async ({ theme, corner, height }) => {
    const root = await mount(<ToolCardTheme {...theme}>{card}</ToolCardTheme>);
    expect(styleOf(root, '.tc-card').borderRadius).toBe(`${corner}px`);
    expect(parseFloat(styleOf(root, ALLOW).borderRadius)).toBeCloseTo(corner * 0.7);
    expect(styleOf(root, ALLOW).height).toBe(`${height}px`);
    for (const button of root.querySelectorAll('button')) {
      expect(Math.min(button.offsetWidth, button.offsetHeight)).toBeGreaterThanOrEqual(24);
    }
  },
);

test.each<BuiltTheme>([
  ...shapes.map(({ theme }) => ({ ...theme, accentColor: '#0d9488' })),
  { accentColor: '#fef08a', colorScheme: 'dark', fontFamily: "'Some Face', serif", fontSize: 16 },
])("the builder's CSS draws what its props draw: %j", async (theme) => {
  const css = asCss(theme);
  const page = await mount(
    <>
      <style>{css}</style>
      <section>{card}</section>
    </>,
  );
  const plain = look(page);
  page.querySelector('section').className = 'agent-theme';
  expect(look(page)).not.toEqual(plain);
  expect(look(page)).toEqual(look(await mount(<ToolCardTheme {...theme}>{card}</ToolCardTheme>)));
});
