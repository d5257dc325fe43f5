import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { SCHEMES } from '../../scripts/lib/baselines.js';
import { root } from '../../scripts/lib/project.js';
import { MODES } from '../../src/storybook/vitest/settled';

vi.stubEnv('DISABLE_ERROR_MONITORING', 'true');
const { getConfiguration } = await import('chromatic/node');
const read = (file: string) => readFileSync(join(root, file), 'utf8');

test('Chromatic accepts the config, and TurboSnap has what it needs', async () => {
  const config = await getConfiguration(join(root, 'chromatic.config.json'));
  expect(config.onlyChanged).toBe(true);
  // Vite inlines `@import`, which hides these files from TurboSnap.
  expect(config.externals).toContain('src/**/*.css');
  expect(JSON.parse(read('package.json')).scripts[config.buildScriptName!]).toContain('--stats-json');
});

test('there is a mode for each scheme', () => {
  expect(Object.values(MODES).map(({ scheme }) => scheme)).toEqual(SCHEMES);
});

test('the preview takes only `settled` from the library, or any change would reshoot every story', () => {
  const imports = readdirSync(join(root, '.storybook'))
    .filter((file) => /\.tsx?$/.test(file) && file !== 'main.ts')
    .flatMap((file) => ts.preProcessFile(read(`.storybook/${file}`)).importedFiles)
    .map(({ fileName }) => fileName);
  expect(imports.filter((name) => /^(toolcards|\.\.\/(src|stories))/.test(name))).toEqual([
    '../src/storybook/vitest/settled',
  ]);
  expect(ts.preProcessFile(read('src/storybook/vitest/settled.ts')).importedFiles).toEqual([]);
});

test('without a token, the script says how to get one', () => {
  const { status, stderr } = spawnSync(process.execPath, [join(root, 'scripts/chromatic.js')], {
    env: { CHROMATIC_PROJECT_TOKEN: '' },
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/nothing was uploaded.*chromatic\.com\/start.*npm run chromatic/s);
});
