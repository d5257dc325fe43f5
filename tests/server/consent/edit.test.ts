import { jsonSchema } from 'ai';
import type { ServerToolRun } from 'toolcards/server';
import { beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callTool } from '../../support/ai-route';
import { loadServer, ROUTE_SDKS, type Server } from '../chat-route';
import { requestedApproval, waitingCall } from './consent-route';

const PROPOSED = { order: 'A-1', amount: 48 };
const EDIT = { order: 'A-1', amount: 20 };
const NOTE = 'The user edited the arguments before allowing this call.';
const SCHEMA = z.object({
  order: z.string(),
  amount: z
    .number()
    .max(100)
    .refine((amount) => amount !== 13, 'That amount is blocked'),
});

describe.each(ROUTE_SDKS)('on %s', (sdk) => {
  let server: Server;
  let ran: unknown[];
  beforeAll(async () => void (server = await loadServer(sdk)), 60_000);
  beforeEach(() => void (ran = []));

  const tools = (options: object = {}) => ({
    refund: server.serverTool({
      inputSchema: SCHEMA,
      editable: true,
      execute: (input) => (ran.push(input), 'sent'),
      ...options,
    }),
  });

  test('an edit runs in place of the model’s arguments, and the model reads that in every request', async () => {
    const { route, agent, id, call, turn } = await waitingCall(server, tools(), PROPOSED);
    expect(call().editSchema).toMatchObject({ properties: { amount: { maximum: 100 } } });
    agent.approveToolCall(id, { input: EDIT });
    agent.approveToolCall(id, { input: PROPOSED });
    await turn;
    expect(ran).toEqual([EDIT]);
    expect(call()).toMatchObject({
      status: 'completed',
      arguments: EDIT,
      proposedInput: PROPOSED,
      result: 'sent',
    });
    const heard = route.heard();
    expect(heard.slice(1)).toEqual([
      `call 1: refund ${JSON.stringify(PROPOSED)}`,
      `result 1: ${JSON.stringify({ note: NOTE, arguments: EDIT, result: 'sent' })}`,
    ]);
    await agent.sendMessage('And?');
    expect(route.heard().slice(0, 3)).toEqual(heard);
    expect([ran, route.logged]).toEqual([[EDIT], []]);
  });

  test('the model reads the edit of a call that failed, once', async () => {
    const failing = tools({ execute: () => Promise.reject(new Error('Down')) });
    const { route, agent, id, turn } = await waitingCall(server, failing, PROPOSED);
    agent.approveToolCall(id, { input: EDIT });
    await turn;
    const heard = route.heard();
    expect(heard[2]).toBe(
      `result 1: The tool failed on the server. Its log has the cause. ${NOTE} They were: ${JSON.stringify(EDIT)}`,
    );
    await agent.sendMessage('And?');
    expect(route.heard()[2]).toBe(heard[2]);
  });

  test('an edited call shows its log', async () => {
    const execute = ({ amount }: typeof EDIT, { reportOutput }: ServerToolRun) =>
      reportOutput(`Sent ${amount}`);
    const { agent, id, call, turn } = await waitingCall(server, tools({ execute }), PROPOSED);
    agent.approveToolCall(id, { input: EDIT });
    await turn;
    expect(call()).toMatchObject({ status: 'completed', output: 'Sent 20' });
  });

  test('arguments that were left alone are no edit', async () => {
    const { route, agent, id, call, turn } = await waitingCall(server, tools(), PROPOSED);
    agent.approveToolCall(id, { input: { ...PROPOSED } });
    await turn;
    expect([ran, call().proposedInput, route.heard()[2]]).toEqual([[PROPOSED], undefined, 'result 1: sent']);
  });

  test('an open edit outlasts a reload, and is what a plain Allow runs', async () => {
    const { agent, id, reload } = await waitingCall(server, tools(), PROPOSED);
    agent.setDraft(id, { edit: { input: EDIT } });
    const next = reload();
    next.agent.approveToolCall(id, { via: 'bulk' });
    await next.reaches('completed');
    expect(ran).toEqual([EDIT]);
  });

  test('an edit that fails the announced schema keeps the call waiting', async () => {
    const { agent, id, call } = await waitingCall(server, tools(), PROPOSED);
    agent.approveToolCall(id, { input: { ...EDIT, amount: 500 } });
    await vi.waitFor(() => expect(call().inputErrors).toMatchObject([{ path: 'amount' }]), 20_000);
    expect([call().status, call().arguments, ran]).toEqual(['approval_requested', PROPOSED, []]);
  });

  test('an edit that only the server can fault runs nothing, says why, and stays on the card', async () => {
    const { route, chat, agent, id, call, turn } = await waitingCall(server, tools(), PROPOSED);
    agent.approveToolCall(id, { input: { ...EDIT, amount: 13 } });
    await turn;
    expect(call()).toMatchObject({
      status: 'error',
      error: 'The server refused the edit, so the call did not run: amount: That amount is blocked',
      arguments: { amount: 13 },
      canRetry: true,
    });
    expect([call().startedAt, ran, route.logged, chat.errors()]).toEqual([undefined, [], [], []]);
    await agent.sendMessage('And?');
    expect([route.heard()[2], ran]).toEqual([expect.stringContaining('That amount is blocked'), []]);
  });

  test('the card shows what the schema’s defaults and transforms made of an edit', async () => {
    const inputSchema = z.object({ order: z.string().trim(), note: z.string().default('none') });
    const { agent, id, call, turn } = await waitingCall(server, tools({ inputSchema }), { order: 'A-1' });
    agent.approveToolCall(id, { input: { order: ' B-2 ' } });
    await turn;
    expect([...ran, call().arguments]).toEqual(Array(2).fill({ order: 'B-2', note: 'none' }));
  });

  test('no field is transformed twice', async () => {
    const inputSchema = z.object({ order: z.string(), amount: z.number().transform((euros) => euros * 100) });
    const { id, call, reload } = await waitingCall(server, tools({ inputSchema }), PROPOSED);
    expect(call().arguments).toEqual({ order: 'A-1', amount: 4800 });
    // These versions do not keep what the model wrote.
    if (sdk === 'ai6-signing' || sdk === 'ai7-lowest') return expect(call().editSchema).toBeUndefined();
    const next = reload();
    next.agent.approveToolCall(id, { input: { ...(call().input as object), order: 'B-2' } });
    await next.reaches('completed');
    expect([...ran, next.calls()[0]!.arguments]).toEqual(Array(2).fill({ order: 'B-2', amount: 4800 }));
  });

  test('a later call with the same id gets neither the edit nor its note', async () => {
    const small = { order: 'B-2', amount: 1 };
    const asksIfLarge = tools({ needsApproval: ({ amount }: typeof small) => amount > 5 });
    const { route, agent, id, turn } = await waitingCall(server, asksIfLarge, PROPOSED, [
      callTool('1', 'refund', small),
    ]);
    agent.approveToolCall(id, { input: EDIT });
    await turn;
    expect(ran).toEqual([EDIT, small]);
    expect(route.heard().join().split(NOTE)).toHaveLength(2);
  });

  test('a client that knows nothing of edits runs the model’s arguments', async () => {
    await (await requestedApproval(server, tools(), PROPOSED)).allow();
    expect(ran).toEqual([PROPOSED]);
  });

  test('one approval runs one edit', async () => {
    const { allow } = await requestedApproval(server, tools(), PROPOSED);
    await allow({ edit: EDIT });
    expect(await allow({ edit: { ...EDIT, amount: 21 } })).toContain('already used');
    expect(ran).toEqual([EDIT]);
  });

  const plainSchema = jsonSchema({ type: 'object', properties: { amount: { type: 'number' } } });
  test.each<[string, object, object | undefined, object, string]>([
    [
      'for a tool that is not editable',
      { editable: false, needsApproval: true },
      { edit: EDIT },
      {},
      'cannot be edited',
    ],
    ['that is no object', {}, { edit: null }, {}, 'refused the edit'],
    [
      'that fails a `jsonSchema()`',
      { inputSchema: plainSchema },
      { edit: { amount: 'all' } },
      {},
      'refused the edit',
    ],
    ['beside input that was not signed', {}, { edit: EDIT }, { input: EDIT }, 'ran nothing'],
    ['that was lost on the way', {}, undefined, { mark: 'edited.' }, 'ran nothing'],
  ])('an edit %s runs nothing, and says why', async (_, options, sent, changes, words) => {
    const { allow } = await requestedApproval(server, tools(options), PROPOSED);
    expect(await allow(sent, changes)).toContain(words);
    expect(ran).toEqual([]);
  });
});
