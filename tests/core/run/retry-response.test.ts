import { Agent } from 'toolcards/core';
import { describe, expect, test, vi } from 'vitest';
import { callEvent, FINISH, makeTool, manualTransport, setUp, text, tick } from '../harness';

const contents = (agent) => agent.getMessages().map((message) => message.content);

describe('retryResponse', () => {
  test('replaces the error and the unfinished text with a new answer', async () => {
    const { agent, requests, send, respond, cut } = setUp();
    await send('Hello');
    await respond(text('Good mor'));
    await cut(new Error('Offline'));
    expect(contents(agent)).toEqual(['Hello', 'Good mor', 'Offline']);

    const done = agent.retryResponse();
    expect(contents(agent)).toEqual(['Hello']);
    expect(agent.getIsStreaming()).toBe(true);
    await tick();
    await respond(text('Good morning'), FINISH);
    await done;

    expect(requests[1].messages).toEqual(requests[0].messages);
    expect(contents(agent)).toEqual(['Hello', 'Good morning']);
  });

  test('sends a finished call’s result again without running it again', async () => {
    const execute = vi.fn(() => 'deleted');
    const { agent, answers, statuses, send, respond, cut } = setUp({
      tools: [makeTool('remove', { execute })],
    });
    await send();
    await respond(callEvent('a', 'remove'), FINISH);
    await cut(new Error('Overloaded'));

    void agent.retryResponse();
    await tick();

    expect(answers()).toMatchObject([{ id: 'a', status: 'completed', output: 'deleted' }]);
    expect(statuses()).toEqual(['completed']);
    expect(execute).toHaveBeenCalledOnce();
  });

  test('does not repeat the approval of a server’s call that may have run', async () => {
    const { agent, answers, send, respond, cut } = setUp();
    await send();
    await respond(callEvent('a', 'pay'), { type: 'approval_request', id: 'a' }, FINISH);
    agent.approveToolCall('a');
    await tick();
    expect(answers()).toMatchObject([{ status: 'approved' }]);
    await cut(new Error('Offline'));

    void agent.retryResponse();
    await tick();

    expect(answers()).toMatchObject([
      { status: 'stopped', output: expect.stringContaining('may have taken') },
    ]);
  });

  test('does nothing after an answer or during one, so a double click sends one request', async () => {
    const { agent, requests, send, respond, cut } = setUp();
    await agent.retryResponse();
    await send();
    await cut();
    void agent.retryResponse();
    void agent.retryResponse();
    await tick();
    await respond(text('Done'), FINISH);
    await agent.retryResponse();

    expect(requests).toHaveLength(2);
    expect(contents(agent)).toEqual(['Go', 'Done']);
  });

  test('leaves a conversation that can be saved and opened', async () => {
    const { agent, send, respond, cut } = setUp();
    await send();
    await respond(text('Half'));
    await cut();
    void agent.retryResponse();

    const { transport } = manualTransport();
    const reopened = new Agent({ transport, initialConversation: agent.exportConversation() });
    expect(reopened.getMessages()).toEqual(agent.getMessages());
  });
});

describe('after Stop', () => {
  test('the text stays, marked, until a retry writes the answer anew', async () => {
    const { agent, requests, send, respond, lastMessage } = setUp();
    await send();
    await respond(text('Good mor'));
    agent.stopGeneration();
    expect(lastMessage()).toMatchObject({ content: 'Good mor', isStopped: true });

    void agent.retryResponse();
    void agent.retryResponse();
    await tick();
    await respond(text('Good morning'), FINISH);

    expect(requests.map(({ messages }) => messages)).toEqual([requests[0].messages, requests[0].messages]);
    expect(contents(agent)).toEqual(['Go', 'Good morning']);
    expect(lastMessage()).not.toHaveProperty('isStopped');
  });

  test('no call runs again, and a no stays a no', async () => {
    const execute = vi.fn(() => 'ok');
    const tools = [makeTool('read', { execute }), makeTool('remove', { execute, needsApproval: true })];
    const { agent, answers, statuses, send, respond } = setUp({ tools });
    await send();
    const asks = [callEvent('d', 'pay'), { type: 'approval_request', id: 'd' } as const];
    await respond(
      callEvent('a', 'read'),
      callEvent('b', 'remove'),
      callEvent('c', 'remove'),
      ...asks,
      FINISH,
    );
    await vi.waitFor(() => expect(statuses()[0]).toBe('completed'));
    agent.rejectToolCall('b');
    agent.approveToolCall('d');
    agent.stopGeneration();

    void agent.retryResponse();
    await tick();

    expect(answers().map(({ status }) => status)).toEqual(['completed', 'denied', 'stopped', 'stopped']);
    expect(answers()[3].approval?.approved).not.toBe(true);
    expect(execute).toHaveBeenCalledOnce();
  });

  test.each([[[]], [[text('Half')]]])('a turn that was saved after %j can go on', async (events) => {
    const first = setUp();
    await first.send();
    await first.respond(...events);
    const { agent, requests, lastMessage } = setUp({ initialConversation: first.agent.exportConversation() });
    expect(first.lastMessage().isStopped).toBeUndefined();
    expect(lastMessage().isStopped).toBe(events.length > 0 || undefined);

    void agent.retryResponse();
    await tick();
    expect(requests[0].messages).toEqual(first.requests[0].messages);
  });

  test('a turn that was saved while it waited for a person is not stopped', async () => {
    const tools = [makeTool('remove', { needsApproval: true })];
    const first = setUp({ tools });
    await first.send();
    await first.respond(callEvent('a', 'remove'), FINISH);
    const { agent, requests, lastMessage } = setUp({
      tools,
      initialConversation: first.agent.exportConversation(),
    });
    await agent.retryResponse();
    expect([lastMessage().isStopped, requests]).toEqual([undefined, []]);
  });

  test('an answer that a new message cut short stays marked, and cannot be retried', async () => {
    const { agent, requests, send, respond } = setUp();
    await send();
    await respond(text('Half'));
    await send();
    await respond(text('Whole'), FINISH);
    await agent.retryResponse();
    expect(agent.getMessages().map(({ isStopped }) => isStopped)).toEqual([
      undefined,
      true,
      undefined,
      undefined,
    ]);
    expect(requests).toHaveLength(2);
  });
});
