import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/lib/project.js';

type Module = { name: string; reasons: { moduleName: string }[] };

// The graph that TurboSnap reads.
const modules: Module[] = JSON.parse(
  readFileSync(join(root, 'storybook-static/preview-stats.json'), 'utf8'),
).modules;

function importedBy(...starts: string[]) {
  const found = new Set(starts);
  for (const importer of found)
    for (const { name, reasons } of modules)
      if (reasons.some(({ moduleName }) => moduleName === importer)) found.add(name);
  return [...found];
}

const isLibraryCode = (name: string) => /^\.\/src\/(?!storybook\/).*\.tsx?$/.test(name);

test('the preview and the addon’s annotations import none of the library’s code, and no story', () => {
  const starts = ['./.storybook/preview.tsx', './src/storybook/annotations.ts'];
  const reached = importedBy(...starts);
  expect(reached).toContain('./.storybook/code/names.ts');
  expect(reached.filter((name) => isLibraryCode(name) || /\.(stories|samples)\./.test(name))).toEqual([]);
});

test('a story does reach the library’s code', () => {
  expect(importedBy('./stories/views/diff-view.stories.tsx').filter(isLibraryCode)).toContain(
    './src/views/diff-view/diff-view.tsx',
  );
});
