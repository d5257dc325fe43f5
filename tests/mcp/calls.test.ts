import { McpError } from '@modelcontextprotocol/sdk/types.js';
import { mcpTools } from 'toolcards/mcp';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { connect, INFO, listed, onePerPage, rawServer, READ_ONLY, says, VERSIONS } from './servers';
import { runAllowed, startTurn } from './turn';

afterEach(() => void vi.useRealTimers());

describe.each(VERSIONS)('client $version', ({ Client, McpServer }) => {
  /** An allowed call that the server holds until the test ends it. */
  async function heldCall(override = {}, prepare = (_client) => {}) {
    let held;
    const server = rawServer(
      [listed('work')],
      (params, { signal, sendNotification }) =>
        new Promise((finish) => {
          const report = (progress) =>
            sendNotification({ method: 'notifications/progress', params: { ...params._meta, ...progress } });
          held = { signal, finish, report };
        }),
    );
    const client = await connect(Client, server);
    prepare(client);
    const turn = startTurn(await mcpTools(client, { work: override }), 'work');
    const id = await turn.asks();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    turn.agent.approveToolCall(id);
    await vi.waitFor(() => expect(held).toBeDefined());
    return { ...turn, ...held, id, server };
  }

  test('a tool without annotations waits, then runs once with what was shown', async () => {
    const server = rawServer([listed('drop')]);
    const turn = startTurn(await mcpTools(await connect(Client, server)), 'drop', { table: 'users' });
    const id = await turn.asks();
    expect(server.received).toEqual([]);
    turn.agent.approveToolCall(id);
    expect((await turn.ended).card).toMatchObject({ status: 'completed', result: 'ok' });
    expect(server.received).toEqual([{ name: 'drop', arguments: { table: 'users' } }]);
  });

  test.each([
    ['as it is', () => {}],
    [
      'with `callTool` wrapped',
      (client) => {
        const original = client.callTool.bind(client);
        client.callTool = (...args) => original(...args);
      },
    ],
  ])('progress reaches the card, on a client %s', async (_name, prepare) => {
    const { report, card, finish, ended } = await heldCall({}, prepare);
    await report({ progress: 2, total: 5, message: 'Copying' });
    await vi.waitFor(() => expect(card().progress).toEqual({ value: 2, total: 5, message: 'Copying' }));
    finish(says('copied'));
    expect((await ended).card.result).toBe('copied');
  });

  test.each(['cancelToolCall', 'stopGeneration'])(
    "%s stops the card and the server's handler",
    async (action) => {
      const { agent, id, signal, ended } = await heldCall();
      agent[action](id);
      expect((await ended).card.status).toBe('stopped');
      await vi.waitFor(() => expect(signal.aborted).toBe(true));
    },
  );

  test('a minute without progress fails the call, and progress starts the minute again', async () => {
    const { report, card, ended } = await heldCall();
    await vi.advanceTimersByTimeAsync(40_000);
    await report({ progress: 1 });
    await vi.advanceTimersByTimeAsync(40_000);
    expect(card().status).toBe('executing');
    await vi.advanceTimersByTimeAsync(21_000);
    expect((await ended).card).toMatchObject({
      status: 'error',
      error: expect.stringMatching(/timed out\. It may have taken effect\.$/),
    });
  });

  test('`timeoutMs` replaces that minute', async () => {
    const { card, signal, ended } = await heldCall({ timeoutMs: 300_000 });
    await vi.advanceTimersByTimeAsync(200_000);
    expect(card().status).toBe('executing');
    await vi.advanceTimersByTimeAsync(101_000);
    expect((await ended).card.error).toBe('Timed out after 300 s. It may have taken effect.');
    expect(signal.aborted).toBe(true);
  });

  test('a lost connection fails the call, which may have taken effect', async () => {
    const { server, ended } = await heldCall();
    await server.close();
    expect((await ended).card.error).toMatch(/Connection closed\. It may have taken effect\.$/);
    expect(server.received).toHaveLength(1);
  });

  test('a handler that throws, arguments that the server refuses and a removed tool each fail the card', async () => {
    const server = new McpServer(INFO);
    server.registerTool('throws', {}, () => {
      throw new Error('The disk is full.');
    });
    const inputSchema = z.object({ n: z.number().refine((n) => n % 2 === 0, 'Must be even') });
    server.registerTool('even', { inputSchema }, () => says('ok'));
    const gone = server.registerTool('gone', {}, () => says('ok'));
    const tools = await mcpTools(await connect(Client, server));
    gone.remove();

    const { card, told } = await runAllowed(tools, 'throws');
    expect(card).toMatchObject({ status: 'error', error: 'The disk is full.' });
    expect(JSON.stringify(told)).toContain('The disk is full.');
    expect((await runAllowed(tools, 'even', { n: 1 })).card.error).toContain('Must be even');
    expect((await runAllowed(tools, 'gone')).card.error).toMatch(/Tool gone not found$/);
  });

  const fail = (code, message, data?) => () => {
    throw new McpError(code, message, data);
  };
  const toolsDoing = async (answer, overrides = {}) =>
    mcpTools(await connect(Client, rawServer([listed('work', READ_ONLY)], answer)), overrides, {
      trusted: false,
    });

  test.each([
    [-32602, 'max_results must be at most 50', undefined],
    [-32602, 'Unknown result format', undefined],
    [-32601, 'No such method', undefined],
    [
      -32042,
      'Sign in first.',
      { elicitations: [{ mode: 'url', url: 'http://localhost/', message: 'Go', elicitationId: '1' }] },
    ],
  ])('error %i "%s" means that the call did not run', async (code, message, data) => {
    const { card } = await runAllowed(await toolsDoing(fail(code, message, data)), 'work');
    expect(card).toMatchObject({ error: `The call to "work" was refused: ${message}`, canRetry: true });
    expect(card.startedAt).toBeUndefined();
  });

  test('a call on a closed client did not run', async () => {
    const client = await connect(Client, rawServer([listed('work')]));
    const tools = await mcpTools(client);
    await client.close();
    const { card } = await runAllowed(tools, 'work');
    expect([card.error, card.startedAt]).toEqual([
      expect.stringMatching(/not connected.*first\.$/),
      undefined,
    ]);
  });

  test('a refused retry does not hide the attempt before it', async () => {
    const answer = vi.fn(fail(-32602, 'No')).mockImplementationOnce(fail(-32603, 'Crashed'));
    const tools = await toolsDoing(answer, { work: { needsApproval: false } });
    const { agent, card, ended } = startTurn(tools, 'work');
    await ended;
    agent.retryToolCall(card().id);
    await vi.waitFor(() => expect(card().error).toContain('was refused'));
    expect(card().startedAt).toBeDefined();
  });

  test.each([
    ['an internal error', fail(-32603, 'Crashed')],
    ['a result that the server itself refuses', () => ({ content: 'text' })],
    [
      '"invalid params" after progress',
      async ({ _meta }, { sendNotification }) => {
        await sendNotification({ method: 'notifications/progress', params: { ..._meta, progress: 1 } });
        await new Promise(setImmediate);
        fail(-32602, 'No such row')();
      },
    ],
  ])('after %s the call may have taken effect, unless the app calls it read-only', async (_, answer) => {
    expect((await runAllowed(await toolsDoing(answer), 'work')).card.error).toMatch(
      /may have taken effect\.$/,
    );
    const { card } = await runAllowed(await toolsDoing(answer, { work: { readOnly: true } }), 'work');
    expect([card.status, card.error]).toEqual(['error', expect.not.stringContaining('taken effect')]);
  });

  test.each([{ content: 'text' }, { content: [{ type: 'image', data: 1 }] }, { content: [null] }])(
    'the malformed result %j fails the call with its cause',
    async (result) => {
      const server = rawServer([listed('work')]);
      // The SDK's handler for tools would not let this result out.
      server.removeRequestHandler('tools/call');
      server.fallbackRequestHandler = async () => result;
      const { card } = await runAllowed(await mcpTools(await connect(Client, server)), 'work');
      expect(card.error).toMatch(/content.* It may have taken effect\.$/s);
    },
  );

  describe.each(['first', 'last'])('the output schema of a tool on the %s page', (name) => {
    const moment = { type: 'string', format: 'date-time' };
    const properties = {
      n: { type: 'number' },
      at: moment,
      since: { anyOf: [{ $ref: '#/definitions/moment' }, { type: 'null' }] },
      until: { oneOf: [moment, { type: 'string', format: 'date' }] },
      owner: { type: 'string', format: 'email' },
    };
    const outputSchema = { type: 'object', properties, definitions: { moment } };
    const toolsGiving = async (result) => {
      const list = onePerPage([listed('first', { outputSchema }), listed('last', { outputSchema })]);
      return mcpTools(
        await connect(
          Client,
          rawServer(list, () => result),
        ),
      );
    };

    test.each([
      { n: 1 },
      { at: '2026-03-01T09:30:00' },
      { since: 'yesterday', until: '2026-03-01', owner: '' },
    ])('passes %j, whatever its formats', async (structuredContent) => {
      const { card } = await runAllowed(await toolsGiving({ content: [], structuredContent }), name);
      expect(card).toMatchObject({ status: 'completed', result: structuredContent });
    });

    test.each([{ content: [], structuredContent: { n: 'one' } }, says('1')])('fails %j', async (result) => {
      const { card } = await runAllowed(await toolsGiving(result), name);
      expect(card.error).toMatch(/output schema.* It may have taken effect\.$/);
    });

    test('does not apply to a failure', async () => {
      const failure = { ...says('No such order.'), structuredContent: { n: 'none' }, isError: true };
      expect((await runAllowed(await toolsGiving(failure), name)).card.error).toBe('No such order.');
    });
  });
});
