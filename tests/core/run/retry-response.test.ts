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

  test('does nothing unless the conversation ends in an error, so a double click sends one request', async () => {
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
