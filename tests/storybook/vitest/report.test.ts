import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { reportPage } from '../../../src/storybook/vitest/report/report-page';
import { findChanges } from '../../../src/storybook/vitest/report/changes';

const folder = mkdtempSync(join(tmpdir(), 'toolcards-report-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Saves an image, four pixels wide, in one shade of grey. */
function save(file: string, height: number, shade: number) {
  const image = new PNG({ width: 4, height });
  image.data.fill(Buffer.from([shade, shade, shade, 255]));
  const bytes = PNG.sync.write(image);
  mkdirSync(dirname(join(folder, file)), { recursive: true });
  writeFileSync(join(folder, file), bytes);
  return bytes;
}

const before = save('baselines/card/tinted.dark.png', 2, 20);
const after = save('failures/card/tinted-actual.dark.png', 2, 21);
save('failures/card/tinted-diff.dark.png', 2, 0);
save('baselines/card/taller.light.png', 2, 255);
save('failures/card/taller-actual.light.png', 3, 255);
const added = save('failures/card/added-reference.light.png', 2, 128);
save('failures/card/stale-actual.light.png', 2, 0);
utimesSync(join(folder, 'failures/card/stale-actual.light.png'), 1, 1);

const changes = findChanges(2000, join(folder, 'failures'), join(folder, 'baselines'));

test('a faint change, a change of size and a new story are found, and an earlier run is left out', () => {
  expect(changes.map(({ shot, scheme, pixels }) => [shot, scheme, pixels])).toEqual([
    ['card/added', 'light', undefined],
    ['card/taller', 'light', 4],
    ['card/tinted', 'dark', 8],
  ]);
});

test('the page holds before, after and difference itself', () => {
  const page = reportPage(changes, [], 'update');
  const images = [...page.matchAll(/src="data:image\/png;base64,([^"]+)" alt="(\w+)"/g)].map(
    ([, data, alt]) => [alt, Buffer.from(data!, 'base64')],
  );
  expect(page).toContain('2 changed, 1 new');
  expect(images).toHaveLength(7);
  expect(images[0]).toEqual(['After', added]);
  expect(images.slice(-3)).toEqual([
    ['Before', before],
    ['After', after],
    ['Difference', changes[2]!.difference],
  ]);
});

test('a failure without an image is listed with its messages, as text', () => {
  const page = reportPage([], [{ name: 'a > <b>', messages: ['label: <input>'] }], 'update');
  expect(page).toContain('<summary>a &gt; &lt;b&gt;</summary><pre>label: &lt;input&gt;</pre>');
});
