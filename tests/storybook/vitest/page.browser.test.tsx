import { lazy } from 'react';
import { CodeView, ToolPreview } from 'toolcards';
import 'toolcards/styles.css';
import { expect, onTestFinished, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { commands, page } from 'vitest/browser';
import { COLOUR_RULES, findFaults } from '../../../src/storybook/vitest/page/find-faults';
import { fitFrame } from '../../../src/storybook/vitest/page/fit-frame';
import { settled } from '../../../src/storybook/vitest/settled';

const done = { status: 'completed', args: {}, open: true } as const;

async function frames(count: number) {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
}

function restoreWindow() {
  const { innerWidth, innerHeight } = window;
  onTestFinished(async () => {
    await commands.setWindowHeight(innerHeight);
    await page.viewport(innerWidth, innerHeight);
  });
}

test('code has its colours once it has settled', async () => {
  const { container } = await render(<CodeView code="select 1" language="sql" />);
  await settled(container);
  expect(container.querySelector('[data-color]')).toHaveTextContent('select');
});

test('a result has the view that loads on demand', async () => {
  const rows = [
    { id: 1, name: 'Ann' },
    { id: 2, name: 'Bob' },
  ];
  const { container } = await render(<ToolPreview {...done} tool={{ execute: () => rows }} result={rows} />);
  await settled(container);
  expect(container.querySelector('table')).toHaveTextContent('Bob');
});

test("a team's own lazy view has arrived", async () => {
  const Late = lazy(() => frames(20).then(() => ({ default: () => <p>At last</p> })));
  const { container } = await render(<ToolPreview {...done} tool={{ renderResult: () => <Late /> }} />);
  await settled(container);
  expect(container).toHaveTextContent('At last');
});

test('the window holds a story that grows once the window has', async () => {
  restoreWindow();
  const { container } = await render(<div style={{ height: 1000 }} />);
  const grow = () => void (container.style.paddingTop = '40.5px');
  window.addEventListener('resize', grow, { once: true });
  await fitFrame(container);
  const { height, bottom } = container.getBoundingClientRect();
  expect([height, bottom]).toEqual([1041, window.innerHeight]);
});

test('a story that is always taller than the window is refused', async () => {
  restoreWindow();
  const { container } = await render(<div style={{ height: 'calc(100vh + 10px)' }} />);
  await expect(fitFrame(container)).rejects.toThrow('grows with the window');
});

test('axe names each fault, less those of a rule that is switched off', async () => {
  await render(
    <p style={{ color: '#ccc', background: '#fff' }}>
      Faint <input />
    </p>,
  );
  const rulesOf = (faults: string[]) => faults.map((fault) => fault.split(':')[0]);
  const config = { rules: [{ id: 'color-contrast', enabled: false }] };
  expect(rulesOf(await findFaults())).toEqual(['color-contrast', 'label']);
  expect(rulesOf(await findFaults({}, COLOUR_RULES))).toEqual(['color-contrast']);
  expect(await findFaults({ config }, COLOUR_RULES)).toEqual([]);
  expect(await findFaults({ test: 'off' })).toEqual([]);
});
