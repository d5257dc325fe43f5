import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toolScript } from '../../../scripts/lib/run-tool.js';

test("serverTool's type tests also pass where `ai` is version 7", () => {
  const args = [
    toolScript('@typescript/native', 'tsc'),
    '--project',
    join(import.meta.dirname, 'tsconfig.ai7.json'),
  ];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
