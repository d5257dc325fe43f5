import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildIndex } from 'storybook/internal/core-server';
import { describe, expect, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';
import { TOOL_CALL_STATUSES } from '../../../src/core/call/status';
import { codeLink, storyLink } from '../../../stories/browse/gallery/links';
import { VARIANT_IDS } from '../../../stories/browse/gallery/variants';

const { entries } = await buildIndex({ configDir: join(root, '.storybook') });

describe.each(VARIANT_IDS)('the gallery’s %s cells', (variant) => {
  test.each([storyLink, codeLink])('$name leads to the cell’s story, under a sub-path too', (link) => {
    for (const status of TOOL_CALL_STATUSES) {
      const url = new URL(
        link({ variant, status, scheme: 'dark' }),
        'https://example.com/design/iframe.html?id=x',
      );
      expect(url.pathname).toBe('/design/');
      expect(entries[url.searchParams.get('path')!.replace('/story/', '')]?.type).toBe('story');
      expect(url.searchParams.get('globals')).toBe('scheme:dark');
      expect(url.searchParams.get('args')).toBe(`status:${status}`);
    }
  });
});

const pages = readdirSync(join(root, 'stories/browse')).filter((name) => name.endsWith('.mdx'));

test('every link on the browsing pages and the landing page leads somewhere', () => {
  const text = ['../welcome.mdx', ...pages].map((page) => readFileSync(join(root, 'stories/browse', page)));
  const ids = [...text.join('\n').matchAll(/\?path=\/(?:docs|story)\/([\w-]+)/g)].map(([, id]) => id!);
  expect(ids).toContain('cards-gallery--docs');
  expect(ids.filter((id) => !entries[id])).toEqual([]);
});
