import { tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { StrictProvider } from '../support/strict-provider';
import { HELLO, loadServer, startRoute } from './chat-route';

const calls = (toolName, input) => [
  { type: 'tool-call', toolCallId: toolName, toolName, input: JSON.stringify(input) },
];

describe.each(['ai', 'ai7'] as const)('on %s', (sdk) => {
  test('the provider gets portable tools, and the browser and the server their own names', async () => {
    const seen = [];
    const inputSchema = z.object({ at: z.tuple([z.number(), z.number()]) });
    const tools = { 'map.pin': tool({ inputSchema, execute: (input) => seen.push(input) }) };
    const route = await startRoute(
      await loadServer(sdk),
      (step) => {
        const [browsers, servers] = route.model.doStreamCalls[step].tools;
        return step === 0 ? calls(servers.name, { at: [1, 2] }) : calls(browsers.name, {});
      },
      { tools },
    );
    const parameters = { oneOf: [{ properties: { paths: { type: 'array' } } }, { $ref: '#/gone' }] };
    const { text } = await route.post({ messages: [HELLO], tools: { 'files.read': { parameters } } });

    expect(seen).toEqual([{ at: [1, 2] }]);
    expect(text).toContain('"toolName":"map.pin"');
    expect(text).toContain('"toolName":"files.read"');
    const last = route.model.doStreamCalls.at(-1);
    const offered = last.tools.map(({ name, inputSchema }) => ({ name, parameters: inputSchema }));
    expect(new StrictProvider().check({ tools: offered, messages: [{ role: 'user', text: 'Go' }] })).toEqual(
      [],
    );
    expect(JSON.stringify(last.prompt)).not.toContain('map.pin');
  }, 30_000);
});
