import { ApprovalBar, StatusBadge } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

function luminance(color) {
  canvas.fillStyle = color;
  canvas.fillRect(0, 0, 1, 1);
  const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data]
    .map((byte) => byte / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(text, ground) {
  const pair = [getComputedStyle(text).color, getComputedStyle(ground).backgroundColor].map(
    (color) => luminance(color) + 0.05,
  );
  return Math.max(...pair) / Math.min(...pair);
}

test.each(['light', 'dark'])('any accent has AA contrast when the nearest scheme is %s', async (scheme) => {
  const { container } = await render(
    <div data-tc-scheme="dark">
      <div data-tc-scheme={scheme}>
        <ApprovalBar onApprove={() => {}}>
          <StatusBadge status="executing" />
        </ApprovalBar>
      </div>
    </div>,
  );
  const [bar, badge, allow] = ['.tc-approval', '.tc-badge', 'button'].map((part) =>
    container.querySelector(part),
  );
  expect(luminance(getComputedStyle(bar).backgroundColor) > 0.5).toBe(scheme === 'light');
  for (let hue = 0; hue < 360; hue += 15) {
    for (let lightness = 0; lightness <= 100; lightness += 10) {
      const accent = `hsl(${hue} 100% ${lightness}%)`;
      container.style.setProperty('--tc-accent', accent);
      expect(contrast(badge, bar), accent).toBeGreaterThanOrEqual(4.5);
      expect(contrast(allow, allow), accent).toBeGreaterThanOrEqual(4.5);
    }
  }
});
