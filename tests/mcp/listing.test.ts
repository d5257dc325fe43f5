import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpError } from '@modelcontextprotocol/sdk/types.js';
import fc from 'fast-check';
import { mcpTools } from 'toolcards/mcp';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { modelName } from '../../src/mcp/names';
import { connect, INFO, listed, onePerPage, rawServer, READ_ONLY, says, TRUSTED, VERSIONS } from './servers';
import { run, runAllowed, startTurn } from './turn';

const PORTABLE = /^[A-Za-z_][A-Za-z0-9_-]{0,63}$/;
const names = (tools) => tools.map(({ name }) => name);

describe.each(VERSIONS)('client $version', ({ version, Client, McpServer }) => {
  const toolsOf = async (list, overrides = {}, options: object = TRUSTED) =>
    mcpTools(await connect(Client, rawServer(list)), overrides, options);

  describe('the list', () => {
    test('is read to its last page', async () => {
      expect(names(await toolsOf(onePerPage(['a', 'b', 'c'].map((name) => listed(name)))))).toEqual([
        'a',
        'b',
        'c',
      ]);
    });

    test('is refused when its cursors never end', async () => {
      const endless = (cursor = '0') => ({ tools: [listed(`t${cursor}`)], nextCursor: `${+cursor + 1}` });
      await expect(toolsOf(endless)).rejects.toThrow('limit of 200 pages');
    });

    test('is refused when its cursors go round', async () => {
      const circle = (cursor) => ({ tools: [], nextCursor: cursor === 'a' ? 'b' : 'a' });
      await expect(toolsOf(circle)).rejects.toThrow('repeats a cursor');
    });

    const page = (name, nextCursor?) => ({ tools: [listed(name)], nextCursor });
    test.each([
      [
        'leads to a page',
        (cursor) => ({ first: page('a', ''), '': page('b', 'z'), z: page('c') })[cursor ?? 'first'],
      ],
      [
        'starts the list over',
        (cursor) => (cursor ? page(cursor, cursor === 'b' ? 'c' : '') : page('a', 'b')),
      ],
      [
        'gives the only page again',
        () => ({ tools: ['a', 'b', 'c'].map((name) => listed(name)), nextCursor: '' }),
      ],
      [
        'is refused',
        (cursor) => {
          if (cursor === '') throw new McpError(-32602, 'Invalid cursor');
          return cursor ? page(cursor, cursor === 'b' ? 'c' : '') : page('a', 'b');
        },
      ],
    ])('is whole where an empty cursor %s', async (_, list) => {
      expect(names(await toolsOf(list))).toEqual(['a', 'b', 'c']);
    });

    test('holds a repeated tool once, and refuses two that differ', async () => {
      expect(names(await toolsOf(onePerPage([listed('a'), listed('a')])))).toEqual(['a']);
      await expect(toolsOf([listed('a'), listed('a', READ_ONLY)])).rejects.toThrow(
        'two different tools named "a"',
      );
    });

    test('is empty for a server without tools, and an error before connecting', async () => {
      expect(await mcpTools(await connect(Client, new Server(INFO)))).toEqual([]);
      await expect(mcpTools(new Client(INFO))).rejects.toThrow('not connected');
    });

    test('leaves out a tool that only runs as a task', async () => {
      const list = ['required', 'optional'].map((taskSupport) =>
        listed(taskSupport, { execution: { taskSupport } }),
      );
      expect(names(await toolsOf(list))).toEqual(['optional']);
    });

    test("can be read again from the app's own onChanged, which keeps working", async () => {
      const list = [listed('a'), listed('b')];
      const server = rawServer(onePerPage(list));
      let tools;
      const onChanged = async () => (tools = await mcpTools(client));
      const client = await connect(Client, server, {
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } },
      });
      tools = await mcpTools(client);
      list.push(listed('c'));
      await server.sendToolListChanged();
      await vi.waitFor(() => expect(names(tools)).toEqual(['a', 'b', 'c']));
    });
  });

  test('the title is `title`, then the annotation, then the name, and stands in for a description', async () => {
    const tools = await toolsOf([
      listed('a', { title: 'Own', description: 'Does a', annotations: { title: 'Annotated' } }),
      listed('b', { annotations: { title: 'Annotated' } }),
      listed('c.d'),
    ]);
    expect(tools.map((tool) => [tool.displayName, tool.description])).toEqual([
      ['Own', 'Does a'],
      ['Annotated', 'Annotated'],
      ['c.d', 'c.d'],
    ]);
  });

  describe('hints', () => {
    const GUARDED = { needsApproval: true, tone: 'destructive', readOnly: undefined };
    const guards = (tools) =>
      tools.map(({ needsApproval, tone, readOnly }) => ({ needsApproval, tone, readOnly }));

    function watchWarnings() {
      const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
      onTestFinished(() => warn.mockRestore());
      return warn.mock.calls;
    }

    test.each([
      [undefined, GUARDED],
      [{ idempotentHint: true, openWorldHint: false }, GUARDED],
      [{ destructiveHint: false }, { needsApproval: true, tone: 'default' }],
      [{ readOnlyHint: true }, { needsApproval: false, tone: 'default', readOnly: true }],
      [
        { readOnlyHint: true, destructiveHint: true },
        { needsApproval: false, tone: 'default', readOnly: true },
      ],
    ])('%j give %j only on a trusted server', async (annotations, guard) => {
      watchWarnings();
      const list = [listed('a', { annotations })];
      expect(guards(await toolsOf(list))).toEqual([guard]);
      for (const options of [{}, { trusted: false }, { trusted: 'false' }]) {
        expect(guards(await toolsOf(list, {}, options))).toEqual([GUARDED]);
      }
    });

    test('that are ignored bring one warning, unless `trusted` is stated', async () => {
      const warnings = watchWarnings();
      const server = rawServer([listed('read', READ_ONLY)]);
      const client = await connect(Client, server);
      await toolsOf([listed('write')], {}, {});
      for (const trusted of [true, false]) await mcpTools(client, {}, { trusted });
      expect(warnings).toEqual([]);
      await mcpTools(client);
      await startTurn(await mcpTools(client), 'read').asks();
      expect(server.received).toEqual([]);
      expect(warnings).toEqual([[expect.stringMatching(/"read".*\{ trusted: true \}/)]]);
    });
  });

  describe('names', () => {
    test('are portable and distinct, and each calls the server by its own', async () => {
      const originals = [
        'a.b',
        'a_b',
        '1st',
        '-x',
        'search_knowledge_base',
        'constructor',
        `${'x'.repeat(127)}a`,
        `${'x'.repeat(127)}b`,
      ];
      const server = rawServer(originals.map((name) => listed(name, READ_ONLY)));
      const tools = await mcpTools(await connect(Client, server), {}, TRUSTED);
      for (const { name } of tools) {
        expect(name).toMatch(PORTABLE);
        await run(tools, name);
      }
      expect(names(server.received)).toEqual(originals);
    });

    test('do not move when another tool joins the list', async () => {
      const [alone] = names(await toolsOf([listed('a.b')]));
      expect(names(await toolsOf([listed('a_b'), listed('a.b')]))).toEqual(['a_b', alone]);
    });

    test('that still collide are refused', async () => {
      await expect(toolsOf([listed('a'), listed('b')], { b: { name: 'a' } })).rejects.toThrow(
        '"a" and "b" would both be named "a"',
      );
    });

    test('of two servers are kept apart by a prefix or a rename', async () => {
      const clientOf = (word) =>
        connect(
          Client,
          rawServer([listed('search', READ_ONLY)], () => says(word)),
        );
      const tools = [
        ...(await mcpTools(await clientOf('one'), {}, TRUSTED)),
        ...(await mcpTools(
          await clientOf('two'),
          { search: { displayName: 'Wiki' } },
          { ...TRUSTED, prefix: 'wiki_' },
        )),
        ...(await mcpTools(await clientOf('three'), { search: { name: 'find' } }, TRUSTED)),
      ];
      expect((await run(tools, 'search')).card.result).toBe('one');
      expect((await run(tools, 'wiki_search')).card).toMatchObject({ result: 'two', displayName: 'Wiki' });
      expect((await run(tools, 'find')).card.result).toBe('three');
    });
  });

  describe('overrides', () => {
    test("are keyed by the server's name, and replace any field", async () => {
      const render = () => null;
      const tools = await toolsOf([listed('a.read', READ_ONLY), listed('write')], {
        'a.read': { needsApproval: ({ path }) => path === 'secret', render },
        write: { needsApproval: false },
      });
      expect(tools[0].render).toBe(render);
      expect((await run(tools, tools[0].name, { path: 'open' })).card.status).toBe('completed');
      expect((await runAllowed(tools, tools[0].name, { path: 'secret' })).card.status).toBe('completed');
      expect((await run(tools, 'write')).card.status).toBe('completed');
    });

    test('do not switch an approval off with `undefined`', async () => {
      await startTurn(await toolsOf([listed('a')], { a: { needsApproval: undefined } }), 'a').asks();
    });

    test('are refused for a key that the server does not list', async () => {
      await expect(toolsOf([listed('a.b'), listed('c')], { a_b: {}, c: {} })).rejects.toThrow(
        '`overrides` names "a_b", which the MCP server does not list. It lists "a.b", "c".',
      );
    });

    test('outlive a tool that the server takes away, and hold when it is back', async () => {
      const list = [listed('a'), listed('b')];
      const client = await connect(Client, rawServer(list));
      const overrides = { b: { displayName: 'Mine' } };
      await mcpTools(client, overrides);
      const removed = list.pop();
      expect(names(await mcpTools(client, overrides))).toEqual(['a']);
      await expect(mcpTools(client, { bb: {} })).rejects.toThrow('names "bb"');
      list.push(removed);
      expect((await mcpTools(client, overrides))[1].displayName).toBe('Mine');
    });

    test.each(['a.b', '', 'search_knowledge_base'])('are refused for the name %j', async (name) => {
      await expect(toolsOf([listed('a')], { a: { name } })).rejects.toThrow(`cannot rename "a" to "${name}"`);
    });
  });

  test("its own server's schema is checked before the call, and sent without `$schema`", async () => {
    const server = new McpServer(INFO);
    const handler = vi.fn(() => says('ok'));
    const inputSchema = z.object({ at: z.tuple([z.number().positive(), z.string()]) });
    server.registerTool('plot', { inputSchema, ...READ_ONLY }, handler);
    const client = await connect(Client, server);
    expect((await client.listTools()).tools[0].inputSchema.$schema).toContain(
      version === '1.x' ? 'draft-07' : '2020-12',
    );
    const tools = await mcpTools(client, {}, TRUSTED);
    expect(tools[0].parameters).not.toHaveProperty('$schema');

    const { card } = await run(tools, 'plot', { at: [0, 'a'] });
    expect(card).toMatchObject({ status: 'error', inputErrors: [{ path: 'at.0' }] });
    expect(handler).not.toHaveBeenCalled();
    expect((await run(tools, 'plot', { at: [1, 'a'] })).card.status).toBe('completed');
  });

  test('a draft-04 schema keeps its meaning, and a bare one gains `properties`', async () => {
    const inputSchema = {
      $schema: 'http://json-schema.org/draft-04/schema#',
      type: 'object',
      properties: { n: { minimum: 5, exclusiveMinimum: true } },
    };
    const tools = await toolsOf([listed('old', { inputSchema, ...READ_ONLY }), listed('bare')]);
    expect((await run(tools, 'old', { n: 5 })).card.status).toBe('error');
    expect((await run(tools, 'old', { n: 6 })).card.status).toBe('completed');
    expect(tools[1].parameters).toEqual({ type: 'object', properties: {} });
  });
});

test('any name maps to a portable one', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 140, size: 'max' }), (name) =>
      PORTABLE.test(modelName(name)),
    ),
    { seed: 5, examples: [[''], ['a\n']] },
  );
});

test('mapped names stay as saved conversations hold them', () => {
  expect(['files.read', 'search_knowledge_base'].map(modelName)).toEqual([
    'files_read_1yqgun6',
    'search_knowledge_base_u6nuly',
  ]);
});
