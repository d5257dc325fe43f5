import { copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig } from 'tsdown';
import { bundleStyles } from './scripts/lib/bundle-styles.js';
import { entries } from './scripts/lib/project.js';
import { TABLER_LICENSE, tablerImports } from './scripts/lib/tabler-imports.js';

export default defineConfig({
  entry: entries.map(({ source }) => source).filter((source) => source.endsWith('.ts')),
  root: 'src',
  platform: 'neutral',
  // A file for each module keeps 'use client' and lets a user's bundler drop whole parts.
  unbundle: true,
  dts: true,
  report: false,
  plugins: [tablerImports()],
  hooks: {
    'build:done': async ({ options }) => {
      await writeFile(join(options.outDir, 'styles.css'), bundleStyles());
      await copyFile(TABLER_LICENSE, join(options.outDir, 'LICENSE-tabler-icons'));
    },
  },
});
