import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../../scripts/lib/project.js';

test('a table at the limit is saved and copied within a heap of 512 MB', { timeout: 180_000 }, async () => {
  const entry = join(root, 'src/views/table-view/export-table.ts');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'table' } },
  });
  const worker = new Worker(
    `${output[0].code}
    const rows = Array.from({ length: 500_000 }, (_, id) => ({
      id, name: 'Zoë 東京 ' + id, mail: id + '@example.com', a: id / 8, b: -id, c: true, d: null, e: 'open', f: 7, g: 'x',
    }));
    const secrets = { mask: (text) => text, isSensitive: () => false };
    const bytes = table.toCsv({ rows, secrets }).content.size;
    const copy = table.toClipboardText({ rows, secrets }).content;
    require('node:worker_threads').parentPort.postMessage([bytes === Buffer.byteLength(copy) + 5, copy.slice(-68)]);`,
    { eval: true, resourceLimits: { maxOldGenerationSizeMb: 512 } },
  );
  const [[isSameSize, end]] = await once(worker, 'message');
  expect(isSameSize).toBe(true);
  expect(end).toContain('499999@example.com\t62499.875\t-499999\ttrue\t\topen\t7\tx');
});
