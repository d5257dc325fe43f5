import { MediaView } from 'toolcards';
import 'toolcards/styles.css';
import { afterEach, expect, test, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { CallScope } from '../../src/primitives/call-scope';
import { CHART } from '../../stories/fixtures/views';

const PICTURE = '/stories/fixtures/media/latency.png';
const loaders = () => document.querySelectorAll('.tc-media :is([src], [href])');

afterEach(() => vi.restoreAllMocks());

test('a remote picture loads on a press, keeps the focus, and allows no other address', async () => {
  const view = await render(<MediaView mediaType="image/png" url={location.origin + PICTURE} />);
  expect(loaders()).toHaveLength(0);
  await userEvent.keyboard('{Tab}');
  await expect.element(page.getByRole('button', { name: `Load from ${location.host}` })).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => document.querySelector('img')?.naturalWidth).toBe(320);
  expect(view.container.contains(document.activeElement)).toBe(true);
  await view.rerender(<MediaView mediaType="image/png" url={`${PICTURE}?other`} />);
  expect(loaders()).toHaveLength(0);
});

test.each(['javascript:void 0', ' java\nscript:void 0', 'file:///a.png', 'about:blank', ''])(
  '%j is refused',
  async (url) => {
    await render(<MediaView mediaType="text/html" url={url} />);
    await expect.element(page.getByText('This kind of address cannot be opened.')).toBeVisible();
    expect(document.querySelectorAll('.tc-media :is(a, button, [src])')).toHaveLength(0);
  },
);

test.each(['image/svg+xml', 'text/html'])('%s is only ever saved, as bytes', async (type) => {
  const save = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await render(<MediaView mediaType={type} url={`data:${type},<svg/>`} name={'../a\u202egnp.html'} />);
  expect(loaders()).toHaveLength(0);
  await userEvent.keyboard('{Tab}{Enter}');
  const [{ href, download }] = save.mock.contexts;
  expect([href, download]).toEqual(['data:application/octet-stream,<svg/>', 'a_gnp.html']);
});

test('an SVG that claims to be a PNG is not drawn, and a good picture after it is', async () => {
  const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"/>');
  const view = await render(<MediaView mediaType="image/png" url={`data:image/svg+xml;base64,${svg}`} />);
  await expect.element(page.getByText('It could not be loaded.')).toBeVisible();
  await view.rerender(<MediaView mediaType="image/png" url={CHART} />);
  await expect.poll(() => document.querySelector('img')?.naturalWidth).toBe(320);
});

test('a secret in the name or the address is masked', async () => {
  const call = {
    id: 'a',
    name: 'a',
    status: 'completed',
    arguments: { key: 'sk-live-1' },
    sensitive: ['key'],
  };
  const { container } = await render(
    <CallScope call={call}>
      <MediaView mediaType="image/png" url="/a.png?k=sk-live-1" name="sk-live-1.png" />
    </CallScope>,
  );
  expect(container.innerHTML).not.toContain('sk-live');
  await page.getByRole('button', { name: 'Show sensitive values' }).click();
  expect(container.textContent).toContain('/a.png?k=sk-live-1');
});
