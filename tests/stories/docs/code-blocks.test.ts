import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';
import { TOOL_CALL_STATUSES } from '../../../src/core/call/status';
import { cellCode, VARIANT_IDS } from '../../../stories/browse/gallery/variants';
import { checkPages } from './check-pages';

const SAMPLE = [
  '```ts title="limits.ts"',
  'export const limit = 3;',
  '```',
  '<Aside>',
  '```tsx',
  "import { limit } from './limits';",
  'const text: string = limit;',
  '```',
  '</Aside>',
].join('\n');

/** The code that the gallery offers for each cell, as one more page. */
const galleryCode = {
  path: 'gallery-code.mdx',
  text: VARIANT_IDS.flatMap((variant) =>
    TOOL_CALL_STATUSES.map((status) => ['```tsx', cellCode({ variant, status }), '```'].join('\n')),
  ).join('\n'),
};

const inSample = (error: string) => error.startsWith('sample.mdx');
let errors: string[];

beforeAll(() => {
  const guides = readdirSync(join(root, 'stories'), { recursive: true, encoding: 'utf8' }).map((file) =>
    join('stories', file),
  );
  const pages = [...readdirSync(root), ...guides]
    .filter((file) => /\.mdx?$/.test(file))
    .map((file) => ({ path: file, text: readFileSync(join(root, file), 'utf8') }));
  errors = checkPages([...pages, galleryCode, { path: 'sample.mdx', text: SAMPLE }]);
}, 240_000);

test('the stories, and the code in the README and the guides, compile', () => {
  expect(errors.filter((error) => !inSample(error))).toEqual([]);
});

test('a mistake is reported by page and line, across blocks', () => {
  expect(errors.filter(inSample)).toEqual([
    "sample.mdx:7: Type 'number' is not assignable to type 'string'.",
  ]);
});
