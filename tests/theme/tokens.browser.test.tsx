import { ApprovalBar, StatusBadge, ToolCardRoot, ToolCardTheme } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { contrast, luminance } from '../../stories/theming/color';
import { tokens } from '../../stories/theming/tokens/read-tokens';

const accents = ['#fef08a', '#ffffe0', '#0a0a0a', '#777', 'rgb(255 0 0 / 30%)', 'oklch(0.7 0.15 150)'];
for (let hue = 0; hue < 360; hue += 15) {
  for (let lightness = 0; lightness <= 100; lightness += 10) {
    accents.push(`hsl(${hue} 100% ${lightness}%)`, `hsl(${hue} 40% ${lightness}%)`);
  }
}

test.each(['light', 'dark'] as const)(
  'any accent has AA contrast when the nearest scheme is %s',
  async (scheme) => {
    const { container } = await render(
      <ToolCardTheme colorScheme="dark">
        <ToolCardTheme colorScheme={scheme}>
          <ToolCardRoot status="approval_requested" aria-label="Card">
            <ApprovalBar onApprove={() => {}}>
              <StatusBadge status="executing" />
            </ApprovalBar>
          </ToolCardRoot>
        </ToolCardTheme>
      </ToolCardTheme>,
    );
    const [card, bar, badge, allow] = ['.tc-card', '.tc-approval', '.tc-badge', 'button'].map((part) =>
      container.querySelector(part),
    );
    expect(luminance(getComputedStyle(bar).backgroundColor) > 0.5).toBe(scheme === 'light');
    const fills = new Set();
    for (const accent of accents) {
      container.style.setProperty('--tc-accent', accent);
      fills.add(getComputedStyle(allow).backgroundColor);
      for (const [text, ground] of [
        [badge, bar],
        [badge, card],
        [allow, allow],
      ]) {
        expect(contrast(text, ground), accent).toBeGreaterThanOrEqual(4.5);
      }
    }
    expect(fills.size).toBeGreaterThan(accents.length / 2);
  },
);

test('the token reference lists exactly the public tokens that the stylesheets read', () => {
  const sheets = import.meta.glob<string>('../../src/**/*.css', {
    query: '?raw',
    import: 'default',
    eager: true,
  });
  const used = new Set(
    Object.values(sheets)
      .join('')
      .match(/(?<=var\(\s*)--tc-[\w-]+/g),
  );
  expect(used).toContain('--tc-accent');
  expect(tokens.map(({ name }) => name).sort()).toEqual([...used].sort());
});
