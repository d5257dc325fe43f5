import { mcpTools } from 'toolcards/mcp';
import { describe, expect, test } from 'vitest';
import { connect, listed, rawServer, READ_ONLY, textBlock, TRUSTED, VERSIONS } from './servers';
import { run } from './turn';

const forUser = (text) => ({ ...textBlock(text), annotations: { audience: ['user'] } });

describe.each(VERSIONS)('a $version client', ({ Client }) => {
  const toolsGiving = async (result, overrides?) =>
    mcpTools(
      await connect(
        Client,
        rawServer([listed('tool', READ_ONLY)], () => result),
      ),
      overrides,
      TRUSTED,
    );

  test.each([
    { type: 'object', properties: { n: { $ref: '#/$defs/Gone' } } },
    { type: 'object', properties: { n: { pattern: '(' } } },
    { type: 'object', required: null },
    { type: 'array' },
    null,
  ])('lists and calls every tool beside the output schema %j', async (outputSchema) => {
    const list = [listed('odd', { ...READ_ONLY, outputSchema }), listed('plain', READ_ONLY)];
    const server = rawServer(list, () => ({ content: [], structuredContent: { n: 1 } }));
    const tools = await mcpTools(await connect(Client, server), {}, TRUSTED);
    expect((await run(tools, 'plain')).card.result).toEqual({ n: 1 });
    await run(tools, 'odd');
    expect(server.received.map(({ name }) => name)).toEqual(['plain', 'odd']);
  });

  test('asks about a tool whose read-only hint is no boolean', async () => {
    const server = rawServer([listed('odd', { annotations: { readOnlyHint: 'false' } })]);
    expect(await mcpTools(await connect(Client, server), {}, TRUSTED)).toMatchObject([
      { needsApproval: true },
    ]);
  });

  test('leaves out a tool that is not for the model', async () => {
    const list = [['app'], ['app', 'model'], [], undefined].map((visibility, index) =>
      listed(`t${index}`, { _meta: { ui: { visibility } } }),
    );
    const tools = await mcpTools(await connect(Client, rawServer(list)));
    expect(tools.map(({ name }) => name)).toEqual(['t1', 't3']);
  });

  test.each([
    [{ content: [forUser('private'), textBlock('public')] }, 'public'],
    [{ content: [forUser('private')] }, 'The tool ran. Its result is for the user alone.'],
    [{ content: [forUser('private')], structuredContent: { n: 1 } }, { n: 1 }],
  ])('keeps the user’s part of %j on the card alone', async (result, output) => {
    for (const overrides of [{}, { tool: { toModelOutput: (value) => value } }]) {
      const { card, told } = await run(await toolsGiving(result, overrides), 'tool');
      expect(JSON.stringify(card.result)).toContain('private');
      expect(told.output).toEqual(output);
    }
  });

  const PIN = { pin: 'private' };
  const WITHHELD = '[For the user alone.]';
  const NOTHING = 'The tool ran. Its result is for the user alone.';
  test.each([
    ['all of it', [forUser(JSON.stringify(PIN, null, 2))], PIN, NOTHING],
    ['its only field', [forUser('private'), textBlock('public')], { result: 'private' }, 'public'],
    ['a field', [forUser('private')], { id: 7, note: 'private' }, { id: 7, note: WITHHELD }],
    ['part of a text', [forUser('private\n')], { id: 7, log: ['A private one'] }, { id: 7, log: [WITHHELD] }],
    ['a nested value', [forUser(JSON.stringify(PIN))], { id: 7, data: PIN }, { id: 7, data: WITHHELD }],
    ['some of its fields', [forUser(JSON.stringify(PIN))], { id: 7, ...PIN }, { id: 7, pin: WITHHELD }],
    [
      'a field that is repeated in its JSON text',
      [forUser('private'), textBlock(JSON.stringify({ id: 7, ...PIN }))],
      { id: 7, ...PIN },
      { id: 7, pin: WITHHELD },
    ],
    [
      'the text of a resource',
      [{ type: 'resource', resource: { uri: 'a:b', text: 'private' }, annotations: { audience: ['user'] } }],
      { id: 7, body: 'private' },
      { id: 7, body: WITHHELD },
    ],
  ])(
    'withholds a copy in the structured content that is %s',
    async (_, content, structuredContent, output) => {
      const { card, told } = await run(await toolsGiving({ content, structuredContent }), 'tool');
      expect(JSON.stringify(card.result)).toContain('private');
      expect(told.output).toEqual(output);
    },
  );

  test.each([
    [{ content: [forUser('private'), textBlock('No')] }, 'No'],
    [{ content: [forUser('private')], structuredContent: PIN }, 'It failed without giving a reason.'],
  ])('keeps the user’s part of the failure %j on the card alone', async (result, error) => {
    const { card, told } = await run(await toolsGiving({ ...result, isError: true }), 'tool');
    expect(card).toMatchObject({ status: 'error', error, partialResult: 'private' });
    expect(told.output).toBe(`The tool call failed: ${error}`);
    expect(JSON.stringify(told)).not.toContain('private');
  });

  test('gives a toModelOutput that an app can call', async () => {
    const [tool] = await toolsGiving({});
    expect(tool.toModelOutput('data:image/png;base64,AAAA', {})).toContain('3 bytes of image/png');
  });
});
