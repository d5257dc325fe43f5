import { mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client as Client2 } from '@modelcontextprotocol/client';
import { StdioClientTransport as Stdio2 } from '@modelcontextprotocol/client/stdio';
import { Client as Client1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as Stdio1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { PNG } from 'pngjs';
import { mcpTools } from 'toolcards/mcp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { INFO, TRUSTED } from './servers';
import { run, startTurn } from './turn';

const SERVER = createRequire(import.meta.url).resolve(
  '@modelcontextprotocol/server-filesystem/dist/index.js',
);

describe.each([
  ['1.x', Client1, Stdio1],
  ['2.x', Client2, Stdio2],
])('the reference filesystem server, on client %s', (_version, Client, Stdio) => {
  const client = new Client(INFO);
  let folder, tools;

  beforeAll(async () => {
    folder = await realpath(await mkdtemp(join(tmpdir(), 'toolcards-mcp-')));
    await client.connect(new Stdio({ command: process.execPath, args: [SERVER, folder], stderr: 'ignore' }));
    tools = await mcpTools(client, {}, TRUSTED);
  }, 60_000);

  afterAll(async () => {
    await client.close();
    await rm(folder, { recursive: true });
  });

  test('only the tools that change something ask', () => {
    const asking = tools.filter((tool) => tool.needsApproval).map(({ name }) => name);
    expect(asking.sort()).toEqual(['create_directory', 'edit_file', 'move_file', 'write_file']);
  });

  test('a read runs at once', async () => {
    const path = join(folder, 'notes.txt');
    await writeFile(path, 'Grüße\n');
    const { card, told } = await run(tools, 'read_text_file', { path });
    expect(card).toMatchObject({ status: 'completed', displayName: 'Read Text File' });
    expect([card.result, told.output]).toEqual([{ content: 'Grüße\n' }, { content: 'Grüße\n' }]);
  });

  test('a write waits for Allow, and then writes', async () => {
    const path = join(folder, 'allowed.txt');
    const turn = startTurn(tools, 'write_file', { path, content: 'Written' });
    const id = await turn.asks();
    // A round trip, by the end of which an early write would have reached the server.
    await client.ping();
    expect(await readdir(folder)).not.toContain('allowed.txt');
    turn.agent.approveToolCall(id);
    expect((await turn.ended).card.status).toBe('completed');
    expect(await readFile(path, 'utf8')).toBe('Written');
  });

  test('a denied write writes nothing', async () => {
    const turn = startTurn(tools, 'write_file', { path: join(folder, 'denied.txt'), content: 'No' });
    turn.agent.rejectToolCall(await turn.asks());
    expect((await turn.ended).card.status).toBe('denied');
    await client.ping();
    expect(await readdir(folder)).not.toContain('denied.txt');
  });

  test('a missing file fails the card', async () => {
    const { card } = await run(tools, 'read_text_file', { path: join(folder, 'missing.txt') });
    expect(card).toMatchObject({ status: 'error', error: expect.stringContaining('ENOENT') });
  });

  test('a picture goes to the card once, and to the model beside its note', async () => {
    const path = join(folder, 'chart.png');
    const png = PNG.sync.write(new PNG({ width: 4, height: 4 }));
    await writeFile(path, png);
    const { card, told } = await run(tools, 'read_media_file', { path });
    expect(card.result).toBe(`data:image/png;base64,${png.toString('base64')}`);
    expect(told.output).toBe(`[Left out: ${png.length} bytes of image/png data. You cannot see it.]`);
    expect(told.pictures).toEqual([{ mediaType: 'image/png', url: card.result, note: told.output }]);
  });
});
