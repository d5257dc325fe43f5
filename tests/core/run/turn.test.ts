import { Agent } from 'toolcards/core';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { callEvent, FINISH, makeTool, setUp, text, tick } from '../harness';

describe('a turn', () => {
  test('requests, runs the tool with the newest context, and requests again', async () => {
    const execute = vi.fn((args, context) => `${context.team}:${args.id}`);
    const chat = setUp({
      tools: [makeTool('find', { execute })],
      context: { team: 'old' },
      customInstructions: 'Be brief',
    });
    await chat.send('Find 7');
    chat.agent.updateOptions({ context: { team: 'new' } });
    await chat.respond(text('Looking.'), callEvent('a', 'find', { id: '7' }), FINISH);
    expect(chat.agent.getIsStreaming()).toBe(true);
    await chat.respond(text('Found '), text('it.'), FINISH);

    expect(chat.agent.getIsStreaming()).toBe(false);
    expect(chat.requests[1].instructions).toBe('Be brief');
    expect(chat.answers()).toMatchObject([
      { id: 'a', input: { id: '7' }, status: 'completed', output: 'new:7' },
    ]);
    expect(chat.agent.getMessages()).toMatchObject([
      { role: 'user', content: 'Find 7' },
      {
        role: 'assistant',
        content: 'Looking.\n\nFound it.',
        blocks: [{ type: 'text' }, { toolCalls: [{ result: 'new:7', runsOn: 'browser' }] }, { type: 'text' }],
      },
    ]);
    expect(chat.events.map((event) => event.type)).toEqual([
      'message_sent',
      'tool_executed',
      'response_completed',
    ]);
  });

  test('starts nothing before the response ends, and nothing if it is cut', async () => {
    const execute = vi.fn();
    const chat = setUp({ tools: [makeTool('find', { execute })] });
    await chat.send();
    await chat.respond(callEvent('a', 'find'));
    expect(chat.statuses()).toEqual(['pending']);
    await chat.cut();

    expect(execute).not.toHaveBeenCalled();
    expect(chat.calls()).toMatchObject([{ status: 'stopped' }]);
    expect(chat.calls()[0].canRetry).toBeUndefined();
    expect(chat.lastMessage()).toMatchObject({ isError: true, content: expect.stringContaining('cut off') });
    await chat.send('Again');
    expect(chat.answers()).toMatchObject([
      { status: 'stopped', output: expect.stringContaining('did not run') },
    ]);
    expect(chat.requests[1].messages.map((message) => message.role)).toEqual(['user', 'assistant', 'user']);
  });

  test('runs the calls of a step side by side and asks again once', async () => {
    const finishers = [];
    const chat = setUp({
      tools: [makeTool('slow', { execute: () => new Promise((end) => finishers.push(end)) })],
    });
    await chat.send();
    await chat.respond(callEvent('a', 'slow'), callEvent('b', 'slow'), FINISH);
    expect(finishers).toHaveLength(2);
    finishers[1]('second');
    await tick();
    expect(chat.requests).toHaveLength(1);
    finishers[0]('first');
    await tick();
    expect(chat.requests).toHaveLength(2);
    expect(chat.answers().map((call) => call.output)).toEqual(['first', 'second']);
  });

  test('tells the model which field or name was wrong', async () => {
    const execute = vi.fn();
    const parameters = z.object({ items: z.array(z.object({ price: z.number() })) });
    const chat = setUp({ tools: [makeTool('order', { parameters, execute })] });
    await chat.send();
    await chat.respond(
      callEvent('a', 'order', { items: [{ price: 'free' }] }),
      callEvent('b', 'oder'),
      callEvent('c', 'order', '{"items": ['),
      callEvent('d', 'order', '[1]'),
      FINISH,
    );

    expect(execute).not.toHaveBeenCalled();
    expect(chat.statuses()).toEqual(['error', 'error', 'error', 'error']);
    expect(chat.calls().some((call) => call.canRetry)).toBe(false);
    const [field, name, syntax, shape] = chat.answers();
    expect(field.output).toContain('items.0.price');
    expect(name.output).toMatch(/"oder".*order/);
    expect(syntax).toMatchObject({ input: {}, output: expect.stringContaining('not valid JSON') });
    expect(shape).toMatchObject({ input: {}, output: expect.stringContaining('must be a JSON object') });
  });

  test('resolves sendMessage when the transport throws, and names the cause', async () => {
    const agent = new Agent({
      transport: () => {
        throw 'No route';
      },
    });
    await agent.sendMessage('Hi');
    expect(agent.getMessages()[1]).toMatchObject({ isError: true, content: 'No route' });
    expect(agent.getIsStreaming()).toBe(false);
  });

  test('ignores a blank message', async () => {
    const chat = setUp();
    await chat.agent.sendMessage('  \n');
    expect(chat.agent.getMessages()).toEqual([]);
    expect(chat.agent.getThreadId()).toBeNull();
  });

  test('Stop aborts the request and keeps the text so far', async () => {
    const chat = setUp();
    await chat.send();
    await chat.respond(text('Half'));
    chat.agent.stopGeneration();
    await chat.respond(text(' more'), FINISH);
    expect(chat.requests[0].signal.aborted).toBe(true);
    expect(chat.lastMessage()).toMatchObject({ content: 'Half' });
    expect(chat.events.at(-1).type).toBe('generation_stopped');
  });

  test('a reset starts a new thread', async () => {
    const chat = setUp();
    await chat.send();
    chat.agent.resetConversation();
    expect(chat.agent.getMessages()).toEqual([]);
    await chat.send('New');
    expect(chat.requests[1].threadId).not.toBe(chat.requests[0].threadId);
    expect(chat.requests[1].messages).toHaveLength(1);
  });
});

describe("a server's call", () => {
  const search = { ...callEvent('s', 'search_knowledge_base', { query: 'keys' }), runsOn: 'server' };

  test('shows Running, then its result, under its display name', async () => {
    const chat = setUp({ builtinToolMeta: { search_knowledge_base: { displayName: 'Search docs' } } });
    await chat.send();
    await chat.respond(search);
    chat.agent.cancelToolCall('s');
    expect(chat.calls()).toMatchObject([
      { status: 'executing', displayName: 'Search docs', runsOn: 'server' },
    ]);
    await chat.respond(
      { type: 'tool_result', id: 's', result: [] },
      { type: 'step' },
      text('Nothing.'),
      FINISH,
    );
    expect(chat.calls()).toMatchObject([{ status: 'completed', result: [] }]);
    expect(chat.requests).toHaveLength(1);
  });

  test('is not run by a browser tool of the same name', async () => {
    const execute = vi.fn();
    const chat = setUp({ tools: [makeTool('find', { execute })] });
    await chat.send();
    await chat.respond(callEvent('a', 'find'), { type: 'tool_result', id: 'a', result: 1 }, FINISH);
    expect(execute).not.toHaveBeenCalled();
    expect(chat.answers()).toMatchObject([{ runsOn: 'server', output: 1 }]);
  });

  test('never shows Running where its approval request has already arrived, and is sent as approved once', async () => {
    const seen = new Set();
    const chat = setUp();
    chat.agent.subscribe(() => chat.statuses().forEach((status) => seen.add(status)));
    await chat.send();
    await chat.respond(search, { type: 'approval_request', id: 's' }, FINISH);
    expect([...seen]).toEqual(['approval_requested']);

    chat.agent.approveToolCall('s');
    await tick();
    expect(chat.answers()).toMatchObject([{ status: 'approved', approval: { approved: true } }]);
    await chat.cut(new Error('Connection lost'));
    await chat.send();
    expect(chat.answers()).toMatchObject([
      { status: 'stopped', output: expect.stringContaining('may have taken effect') },
    ]);
  });
});

describe('snapshots', () => {
  test('keep the identity of what did not change', async () => {
    const chat = setUp({ tools: [makeTool('find')] });
    await chat.send();
    await chat.respond(callEvent('a', 'find'), FINISH);
    const [user, before] = chat.agent.getMessages();
    await chat.respond(text('Done'));
    const [sameUser, after] = chat.agent.getMessages();

    expect(sameUser).toBe(user);
    expect(after).not.toBe(before);
    expect(after.blocks[0]).toBe(before.blocks[0]);
    expect(before.blocks).toHaveLength(1);
    expect(chat.agent.getMessages()).toBe(chat.agent.getMessages());
  });

  test('a burst of deltas notifies once, and only those who listen to that call', async () => {
    const chat = setUp({ tools: [makeTool('find')] });
    await chat.send();
    const [all, ofA, ofB] = [vi.fn(), vi.fn(), vi.fn()];
    chat.agent.subscribe(all);
    chat.agent.subscribe(ofA, 'a');
    chat.agent.subscribe(ofB, 'b');
    const deltas = [...'{"id":"inv_20'].map((delta) => ({ type: 'tool_call_delta', id: 'a', delta }));
    await chat.respond({ type: 'tool_call_start', id: 'a', name: 'find' }, ...deltas);
    await vi.waitFor(() => expect(all).toHaveBeenCalled());

    expect([all, ofA, ofB].map((listener) => listener.mock.calls.length)).toEqual([1, 1, 0]);
    expect(chat.calls()[0].arguments).toEqual({ id: 'inv_20' });
    expect(chat.calls()[0].input).toBeUndefined();
  });

  test('a throwing listener breaks neither the turn nor the other listeners', async () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
    const fail = () => {
      throw new Error('Listener');
    };
    const chat = setUp({
      tools: [makeTool('find')],
      onMessagesChange: fail,
      onStreamingChange: fail,
      onEvent: fail,
    });
    const after = vi.fn();
    chat.agent.subscribe(fail);
    chat.agent.subscribe(after);
    await chat.send();
    await chat.respond(callEvent('a', 'find'), FINISH);
    expect(chat.statuses()).toEqual(['completed']);
    expect(after).toHaveBeenCalled();
    expect(logged).toHaveBeenCalled();
    logged.mockRestore();
  });
});

test.each([
  [{ tools: [makeTool('a'), makeTool('a')] }, 'Two tools are named "a"'],
  [{ tools: [makeTool('search_knowledge_base')] }, '"search_knowledge_base" is reserved'],
  [{ tools: [makeTool('a', { execute: undefined })] }, '"a" needs both'],
  [{ transport: undefined }, '`transport` is missing'],
  [{ maxSteps: 0 }, '`maxSteps` must be 1 or more'],
])('bad options are refused by name (%#)', (options, message) => {
  expect(() => setUp(options)).toThrow(message);
  expect(() => setUp().agent.updateOptions(options)).toThrow(message);
});

test('a history that cannot be built ends its turn with an error, and the next turn works', async () => {
  const chat = setUp();
  const spy = vi.spyOn(String.prototype, 'toWellFormed').mockImplementationOnce(() => {
    throw new RangeError('Invalid string length');
  });
  await chat.agent.sendMessage('Go');
  spy.mockRestore();
  expect(chat.lastMessage()).toMatchObject({ isError: true, content: 'Invalid string length' });
  await chat.send();
  await chat.respond(text('Hello.'), FINISH);
  expect(chat.lastMessage().content).toBe('Hello.');
});
