import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

const CARD = 'src/cards/tool-call-card.tsx';
const eslint = new ESLint({ cwd: root });

test.each([
  ['', 0],
  ["import { useToolCard } from './use-tool-card';", 0],
  ["import { useCard } from './use-card';", 1],
  ["import { UndrawnArguments } from './parts/tool-card-arguments';", 1],
  ["import { useCard as useToolCard } from './use-card';", 1],
  ["import { ValueView } from './use-card';", 1],
  ["import type { RootCall } from './use-card';", 1],
  ["import * as parts from './use-tool-card';", 1],
  ["import { Slot } from 'radix-ui/slot';", 1],
  ["import './receipts.css';", 1],
  ["void import('./use-card');", 1],
  ["export { useCard } from './use-card';", 1],
])('with "%s" added to the stock card, the linter refuses %i imports', async (line, count) => {
  const card = await readFile(join(root, CARD), 'utf8');
  const [{ messages }] = await eslint.lintText(`${card}\n${line}`, { filePath: CARD });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  expect(messages.filter(({ ruleId }) => ruleId === 'toolcards/public-imports')).toHaveLength(count);
});
