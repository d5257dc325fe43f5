import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../../scripts/lib/project.js';
import { toolScript } from '../../../scripts/lib/run-tool.js';
import { codeBlocks, type Block, type Page } from './code-blocks';

/** For a folder in .cache/ that holds the blocks. `rootDirs` lets them import the files beside their page. */
const TSCONFIG = {
  extends: '../../stories/tsconfig.json',
  compilerOptions: { moduleDetection: 'force', types: ['vite/client', 'node'], rootDirs: ['.', '../..'] },
  include: ['.', '../../stories'],
};

function compile(folder: string, blocks: Block[]): string[] {
  for (const { file, code } of blocks) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(TSCONFIG));
  const args = [toolScript('@typescript/native', 'tsc'), '--pretty', 'false'];
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return `${stdout}${stderr}`.split(/\r?\n(?! )/).filter(Boolean);
}

/** Compiles each code block of the pages as a module, with all of stories/. Gives `path:line: message` lines. */
export function checkPages(pages: Page[]): string[] {
  const blocks = pages.flatMap(codeBlocks);
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache/docs-'));
  try {
    return compile(folder, blocks).map((error) =>
      error.replace(/^(?:\.\.\/)*(.+?)\((\d+),\d+\): error TS\d+/, (_, file, line) => {
        const block = blocks.find((each) => each.file === file);
        return `${block?.page ?? file}:${Number(line) + (block?.fenceLine ?? 0)}`;
      }),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
