import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { toolScript } from '../../scripts/lib/run-tool.js';
import * as app from './0.1.0/program';

test('a program written against the release compiles', () => {
  const args = [toolScript('@typescript/native', 'tsc'), '--project', join(import.meta.dirname, '0.1.0')];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});

test('its tools run with a hand-made handle', async () => {
  expect(await app.callToolsDirectly()).toEqual({ bytes: 5, doubled: 4, count: 1, progress: ['a.txt'] });
});

test('its own transport runs a turn, and the saved conversation opens', async () => {
  const { saved, ...outcome } = await app.runTurn();
  expect(outcome).toEqual({
    events: ['sent 5', 'tool_approved call-1', 'delete_file completed', 'completed 1'],
    deleted: ['a.txt'],
    transcript: ['> a.txt', 'Deleting. [delete_file: done] Got {"bytes":5}'],
  });
  expect(renderToStaticMarkup(createElement(app.App, { saved }))).toContain('[delete_file: done]');
});

test('its hand-made conversation, messages, call and labels are taken', () => {
  expect(renderToStaticMarkup(createElement(app.App, { saved: app.EMPTY_CONVERSATION }))).toContain(
    '<pre></pre>',
  );
  expect(app.MESSAGES.map(app.describeMessage)).toEqual(['> Tidy up', '[delete_file: open]']);
  const cards = renderToStaticMarkup(createElement(app.Cards));
  for (const text of ['b.txt', 'Go ahead', 'Freed 7 bytes']) expect(cards).toContain(text);
});
