import { mcpTools } from 'toolcards/mcp';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { connect, INFO, listed, onePerPage, rawServer, says, VERSIONS } from './servers';
import { runAllowed, startTurn } from './turn';

afterEach(() => void vi.useRealTimers());

describe.each(VERSIONS)('client $version', ({ version, Client, McpServer }) => {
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

  describe.each(['first', 'last'])('the output schema of a tool on the %s page', (name) => {
    const outputSchema = { type: 'object', properties: { n: { type: 'number' } } };
    const toolsGiving = async (result) => {
      const list = onePerPage([listed('first', { outputSchema }), listed('last', { outputSchema })]);
      return mcpTools(
        await connect(
          Client,
          rawServer(list, () => result),
        ),
      );
    };

    test('passes a result that fits', async () => {
      const tools = await toolsGiving({ content: [], structuredContent: { n: 1 } });
      expect((await runAllowed(tools, name)).card.result).toEqual({ n: 1 });
    });

    test.each([{ content: [], structuredContent: { n: 'one' } }, says('1')])(
      'leaves the verdict on %j to the client',
      async (result) => {
        const { card } = await runAllowed(await toolsGiving(result), name);
        // A 1.x client checks only the tools on the last page that it listed.
        if (version === '1.x' && name === 'first') expect(card.status).toBe('completed');
        else expect(card.error).toMatch(/output schema.* It may have taken effect\.$/);
      },
    );
  });
});
