import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

const eslint = new ESLint({ cwd: root });

test.each([
  ['<button />', 1],
  ['<button /* Not a Button: */ />', 1],
  ['<Dialog.Trigger />', 1],
  ['<button /* Not a Button: it is a row. */ />', 0],
  ['<Dialog.Trigger asChild />', 0],
])('in src, the linter finds in %s %i bare buttons', async (jsx, count) => {
  const [{ messages }] = await eslint.lintText(`export const part = ${jsx};`, {
    filePath: 'src/views/a.tsx',
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(Array(count).fill('toolcards/bare-button'));
});
