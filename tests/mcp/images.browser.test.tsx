import { TOOL_CALL_STATUSES, ToolCallCard, ValueView } from 'toolcards';
import 'toolcards/styles.css';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';

const picture = (type = 'image/png', width = 8) =>
  Object.assign(document.createElement('canvas'), { width, height: 8 }).toDataURL(type);
const PNG = picture();

const card = (fields, props = {}) => (
  <ToolCallCard
    toolCall={{ id: 'a', name: 'tool', status: 'completed', arguments: {}, ...fields }}
    open
    {...props}
  />
);

test.each([
  ['alone', PNG],
  ['as JPEG', picture('image/jpeg')],
  ['as WebP', picture('image/webp')],
  ['after a text', ['Look', PNG]],
  ['deep in a record', { content: [{ uri: 'a:b', blob: PNG }, 'Look'] }],
])('a result shows its picture %s', async (_name, result) => {
  const { container } = await render(card({ result }));
  await expect.poll(() => container.querySelector('img')?.naturalWidth).toBe(8);
  expect(container.querySelector('img').alt).not.toBe('');
  expect(container.textContent).not.toContain('base64');
});

test('a wide picture stays inside its card', async () => {
  const { container } = await render(card({ result: picture('image/png', 5000) }, { style: { width: 300 } }));
  await expect.poll(() => container.querySelector('.tc-media-picture')?.naturalWidth).toBe(5000);
  expect(container.querySelector('img').width).toBeLessThan(300);
});

test('Raw JSON gives the exact text', async () => {
  const screen = await render(card({ result: PNG }));
  await screen.getByRole('button', { name: 'Raw JSON' }).click();
  expect(screen.container.textContent).toContain(PNG);
  expect(screen.container.querySelector('img')).toBeNull();
});

test.each(TOOL_CALL_STATUSES)('arguments stay exact text when %s', async (status) => {
  const { container } = await render(card({ status, arguments: { content: PNG } }));
  expect(container.querySelector('img')).toBeNull();
  expect(container.querySelector('.tc-value').textContent).toContain(PNG);
});

test.each([`${location.origin}/a.png`, `${PNG} and words`, `See ${PNG}`])(
  'anything else stays text: %#',
  async (result) => {
    const { container } = await render(card({ result }));
    expect(container.querySelector('img')).toBeNull();
    expect(container.textContent).toContain(result);
  },
);

test('an SVG is a file to save, and is not drawn', async () => {
  const screen = await render(card({ result: `data:image/svg+xml;base64,${btoa('<svg/>')}` }));
  await expect.element(screen.getByRole('button', { name: 'Save' })).toBeVisible();
  expect(screen.container.querySelector('img')).toBeNull();
});

test('audio has a player', async () => {
  // A WAV file of four silent samples.
  const wav = 'UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACAgICA';
  const { container } = await render(card({ result: ['Listen', `data:audio/wav;base64,${wav}`] }));
  await expect.poll(() => container.querySelector('audio')?.controls).toBe(true);
  expect(container.textContent).not.toContain('base64');
});

test('no picture is drawn under a sensitive key, or by a ValueView without `images`', async () => {
  const { container } = await render(
    <>
      {card({ result: { qr: PNG } }, { sensitive: ['qr'] })}
      <ValueView value={PNG} />
    </>,
  );
  expect(container.querySelector('img')).toBeNull();
});
