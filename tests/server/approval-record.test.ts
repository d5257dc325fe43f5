import { readFileSync } from 'node:fs';
import { Chat } from '@ai-sdk/react';
import { DefaultChatTransport, isToolUIPart } from 'ai';
import { Agent } from 'toolcards/core';
import type { ChatHandlerOptions } from 'toolcards/server';
import { aiSdkTransport } from 'toolcards/transports';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { APPROVAL_SECRET, browserTools, serverTools } from '../core/saved/format-2-chat';
import { callTool, say } from '../support/ai-route';
import { startChat } from '../transports/chat';
import { loadServer, ROUTE_SDKS, startRoute, type Server } from './chat-route';

const HOUR = 60 * 60 * 1000;
const refund = (id = '1', account = 'a') => callTool(id, 'refund', { account });
const ends = ({ agent }: { agent: Agent }) =>
  vi.waitFor(() => expect(agent.getIsStreaming()).toBe(false), 20_000);

/** The options of instances that share a secret and a record, which answers late and forgets as Redis does. */
function sharedOptions(approvalSecret = 'x'.repeat(32)) {
  const keptUntil = new Map<string, number>();
  return {
    approvalSecret,
    async claimApproval(id: string, keepMs: number) {
      const isNew = !(keptUntil.get(id)! > Date.now());
      if (isNew) keptUntil.set(id, Date.now() + keepMs);
      await new Promise((resolve) => setTimeout(resolve));
      return isNew;
    },
  };
}

/** Moves the clock on, and leaves it running. */
function wait(ms: number) {
  const now = Date.now;
  const clock = vi.isMockFunction(now) ? now.getMockImplementation()! : now;
  vi.spyOn(Date, 'now').mockImplementation(() => clock() + ms);
}

afterEach(() => void vi.restoreAllMocks());

describe.each(ROUTE_SDKS)('on %s', (sdk) => {
  let server: Server;
  let restarted: Server;
  beforeAll(async () => {
    server = await loadServer(sdk);
    restarted = await loadServer(sdk);
  }, 60_000);

  /** A conversation that waits for Allow, as saved text that `open` gives to a route. */
  async function ask(options?: Partial<ChatHandlerOptions>, step = refund()) {
    const route = await startRoute(server, (at) => (at === 0 ? step : say('Done.')), options);
    const { agent } = route.chat();
    void agent.sendMessage('Go');
    await vi.waitFor(
      () => expect(JSON.stringify(agent.exportConversation())).toContain('"released":true'),
      20_000,
    );
    const saved = JSON.stringify(agent.exportConversation());
    async function allow(api = route.api) {
      const chat = startChat(aiSdkTransport({ api }));
      chat.agent.importConversation(saved);
      for (const { id } of chat.calls()) chat.agent.approveToolCall(id);
      await ends(chat);
      return chat;
    }
    return { ...route, allow };
  }

  describe('an Allow that is sent again', () => {
    test('runs nothing, and reads as a call that may have taken effect', async () => {
      const route = await ask();
      await route.allow();
      const copy = await route.allow();
      expect([route.ranOnServer, copy.errors()]).toEqual([['refund a'], []]);
      expect(copy.calls()).toMatchObject([{ status: 'stopped', startedAt: expect.any(Number) }]);
      expect([copy.calls()[0]?.canRetry, route.model.doStreamCalls.length]).toEqual([undefined, 2]);
      await copy.agent.sendMessage('Well?');
      expect([copy.answer(), route.heard()[2]]).toEqual([
        'Done.',
        expect.stringContaining('may have taken effect'),
      ]);
    });

    test.each([
      ['one process', false],
      ['two instances', true],
    ])('runs once when six arrive together at %s', async (_, isShared) => {
      const options = isShared ? sharedOptions() : {};
      const first = await ask(options);
      const second = await startRoute(isShared ? restarted : server, () => say('Done.'), options);
      const chats = await Promise.all([0, 1, 2].flatMap(() => [first.allow(), first.allow(second.api)]));
      expect([...first.ranOnServer, ...second.ranOnServer]).toEqual(['refund a']);
      expect(chats.flatMap((chat) => chat.statuses()).sort()).toEqual([
        'completed',
        ...Array(5).fill('stopped'),
      ]);
    });

    test('stays refused when the lifetime has grown and the record has forgotten it', async () => {
      const options = sharedOptions();
      const first = await ask({ ...options, approvalLifetimeMs: HOUR });
      await first.allow();
      wait(3 * HOUR);
      const second = await startRoute(restarted, [], options);
      expect([(await first.allow(second.api)).statuses(), second.ranOnServer]).toEqual([['error'], []]);
    });

    test('is not said never to have run by a process that cannot know', async () => {
      const first = await ask();
      await first.allow();
      const second = await startRoute(restarted, []);
      const [call] = (await first.allow(second.api)).calls();
      expect(call?.error).toMatch(/this request ran nothing\. Unless a copy of this chat allowed it earlier/);
      expect(second.ranOnServer).toEqual([]);
    });
  });

  test.each([
    [undefined, 23.9 * HOUR, 'completed'],
    [undefined, 24 * HOUR, 'error'],
    [HOUR, HOUR, 'error'],
    [48 * HOUR, 47 * HOUR, 'completed'],
  ])(
    'with the lifetime %s, an Allow after %i ms leaves its call %s',
    async (approvalLifetimeMs, later, status) => {
      const route = await ask({ approvalLifetimeMs });
      wait(later);
      expect((await route.allow()).statuses()).toEqual([status]);
      expect(route.ranOnServer).toHaveLength(status === 'completed' ? 1 : 0);
    },
  );

  describe.each([
    ['a restart', () => ({ next: restarted })],
    ['its expiry', () => (wait(25 * HOUR), {})],
    ['a record that is down', () => ({ claimApproval: once(() => Promise.reject(new Error('No Redis'))) })],
    ['a record that answers "OK"', () => ({ claimApproval: once(() => 'OK') })],
    ['the end of a session', () => ({ authorize: once(() => false) })],
  ])('an Allow that is refused after %s', (_, happen) => {
    async function refuse(steps: Parameters<typeof startRoute>[1]) {
      const first = await ask();
      const { next = server, ...options } = happen() as { next?: Server };
      const route = await startRoute(next, steps, options);
      const chat = await first.allow(route.api);
      expect(chat.calls()).toMatchObject([{ status: 'error', canRetry: true }]);
      expect([chat.calls()[0]?.startedAt, route.ranOnServer, route.model.doStreamCalls]).toEqual([
        undefined,
        [],
        [],
      ]);
      return { route, chat };
    }

    test('is asked for again by Retry, also after a reload, and then runs once', async () => {
      // The model uses the same id again, as some do.
      const { route, chat } = await refuse([refund(), say('Done.')]);
      chat.agent.importConversation(JSON.stringify(chat.agent.exportConversation()));
      chat.agent.retryToolCall('1');
      await chat.reaches('error', 'approval_requested');
      expect(route.heard()[2]).toMatch(/this request ran nothing.*make the call again/);
      expect([route.ranOnServer, chat.calls()[0]?.canRetry]).toEqual([[], undefined]);
      chat.agent.approveToolCall(chat.calls()[1]!.id);
      await ends(chat);
      expect([chat.statuses(), chat.errors(), chat.answer()]).toEqual([['error', 'completed'], [], 'Done.']);
      expect(route.ranOnServer).toEqual(['refund a']);
    });

    test('leaves the next message working', async () => {
      const { route, chat } = await refuse([say('Fine.')]);
      await chat.agent.sendMessage('Never mind');
      expect(chat.answer()).toBe('Fine.');
      expect(route.heard().join()).not.toContain('may have taken effect');
    });
  });

  test('a refused Allow does not hold back the other Allow of its step', async () => {
    const route = await ask({ claimApproval: once(() => false) }, [...refund(), ...refund('2', 'b')]);
    const chat = await route.allow();
    expect([chat.statuses(), chat.errors(), route.ranOnServer]).toEqual([
      ['stopped', 'completed'],
      [],
      ['refund b'],
    ]);
  });

  test.each([
    ['sends it again', undefined],
    ['sends a new message', { text: 'Well?' }],
  ])('an Allow runs once when `useChat` loses its response and %s', async (_, message) => {
    const route = await startRoute(server, [refund(), say('Done.'), say('Fine.')]);
    const send = vi.fn(fetch);
    const chat = new Chat({ transport: new DefaultChatTransport({ api: route.api, fetch: send }) });
    await chat.sendMessage({ text: 'Go' });
    const part = () => chat.messages[1]!.parts.find(isToolUIPart)!;
    await chat.addToolApprovalResponse({ id: part().approval!.id, approved: true });
    send.mockImplementationOnce(async (...request) => {
      await (await fetch(...request)).text();
      return new Response(null, { status: 504 });
    });
    await chat.sendMessage();
    await chat.sendMessage(message);
    expect([chat.error, route.ranOnServer]).toEqual([undefined, ['refund a']]);
    expect(message ? route.heard()[2] : part().errorText).toContain('may have taken effect');
  });

  test('an approval that 0.2.0 saved runs nothing, and can be asked for again', async () => {
    const ran: string[] = [];
    const steps = [callTool('again', 'refund', { euros: 30 }), say('Done.')];
    const options = { ...sharedOptions(APPROVAL_SECRET), tools: serverTools(ran), attachments: true };
    const route = await startRoute(server, steps, options);
    const file = new URL('../core/saved/format-2/chat-route-server-approval.json', import.meta.url);
    const agent = new Agent({
      transport: aiSdkTransport({ api: route.api }),
      tools: browserTools(ran),
      initialConversation: readFileSync(file, 'utf8'),
    });
    agent.approveToolCall('last');
    await ends({ agent });
    expect([agent.getToolCall('last'), ran]).toMatchObject([{ status: 'error', canRetry: true }, []]);
    expect(String(route.logged)).toContain('toolcards 0.2.0');

    agent.retryToolCall('last');
    await vi.waitFor(() => expect(agent.getToolCall('again')?.status).toBe('approval_requested'), 20_000);
    expect(route.heard().at(-1)).toMatch(/^result last: .*this request ran nothing/);
    agent.approveToolCall('again');
    await ends({ agent });
    expect([agent.getToolCall('again')?.status, ran]).toEqual(['completed', ['refund 30']]);
  });
});

/** A function that answers like this the first time, and with `true` after that. */
function once(first: () => unknown) {
  return vi.fn(() => true).mockImplementationOnce(first as () => true);
}
