import { aiSdkTransport, openAiTransport } from 'toolcards/transports';
import { tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { aiRoute, callTool, say, transcript } from '../support/ai-route';
import { SDKS } from '../support/ai-versions';
import { serve } from '../support/loopback';
import { chunk, completion, openAiServer } from '../support/openai-server';
import { BACK_ENDS } from './back-ends';
import { startChat } from './chat';

const weather = (city): [string, string, unknown] => ['a', 'get_weather', { city }];

describe.each(BACK_ENDS)('$name', ({ name, connect, route }) => {
  async function after(...calls) {
    const { handler, heard } = route([{ calls }, { text: 'Done.' }]);
    const chat = startChat(connect(await serve(handler)));
    await chat.agent.sendMessage('Weather?');
    expect(chat.errors()).toEqual([]);
    return { ...chat, results: heard().filter((line) => line.startsWith('result')) };
  }

  test('the same id, name and arguments twice run once', async () => {
    const { ran, results, statuses } = await after(weather('Oslo'), weather('Oslo'));
    expect([ran, statuses(), results.length]).toEqual([['get_weather Oslo'], ['completed'], 1]);
  });

  // In AG-UI a second start under an id replaces the first call.
  test.skipIf(name.includes('agUi'))('one id with two inputs gives two cards and two answers', async () => {
    const { ran, results } = await after(weather('Oslo'), weather('Rome'));
    expect(ran).toEqual(['get_weather Oslo', 'get_weather Rome']);
    expect(new Set(results.map((line) => line.split(':')[0])).size).toBe(2);
  });

  test('a number that would be rounded does not run', async () => {
    const { ran, results } = await after(['a', 'get_weather', '{"city":"Oslo","id":9007199254740993}']);
    expect([ran, results]).toEqual([[], [expect.stringContaining('Send it as text')]]);
  });
});

test('openAiTransport runs a call once that comes twice under one index', async () => {
  const call = { index: 0, id: 'a', function: { name: 'get_weather', arguments: '{"city":"Oslo"}' } };
  const twice = [
    chunk({ tool_calls: [call] }),
    chunk({ tool_calls: [call] }),
    chunk({}, 'tool_calls'),
    '[DONE]',
  ];
  const baseUrl = await serve(openAiServer([twice, completion({ text: 'Done.' })]).handler);
  const chat = startChat(openAiTransport({ baseUrl, model: 'm' }));
  await chat.agent.sendMessage('Weather?');
  expect([chat.ran, chat.statuses()]).toEqual([['get_weather Oslo'], ['completed']]);
});

describe.each(SDKS)('$name', ({ sdk }) => {
  test("two of the server's calls with one id are decided one by one", async () => {
    const dropped: string[] = [];
    const drop = tool({
      inputSchema: z.object({ table: z.string() }),
      needsApproval: true,
      execute: ({ table }) => dropped.push(table),
    });
    const calls = ['logs', 'users'].flatMap((table) => callTool('a', 'drop', { table }));
    const { handler } = aiRoute([calls, say('Done.')], { sdk, settings: { tools: { drop } } });
    const chat = startChat(aiSdkTransport({ api: await serve(handler) }));
    const turn = chat.agent.sendMessage('Clean up');
    await chat.reaches('approval_requested', 'approval_requested');
    const [logs, users] = chat.calls();
    chat.agent.approveToolCall(logs.id);
    chat.agent.rejectToolCall(users.id);
    await turn;
    expect([dropped, chat.statuses()]).toEqual([['logs'], ['completed', 'denied']]);
  });

  test('text between two calls reaches the model between them, even if it never ended', async () => {
    const steps = [
      [
        ...callTool('a', 'get_weather', { city: 'Oslo' }),
        ...say('And Rome.').slice(0, -1),
        ...callTool('b', 'get_weather', { city: 'Rome' }),
      ],
      say('Done.'),
    ];
    const { handler, modelCalls } = aiRoute(steps, { sdk });
    await startChat(aiSdkTransport({ api: await serve(handler) })).agent.sendMessage('Weather?');
    expect(transcript(modelCalls[1]).slice(1, 4)).toEqual([
      expect.stringContaining('call a'),
      'assistant: And Rome.',
      expect.stringContaining('call b'),
    ]);
  });

  test("a wrapping transport's change to `content` wins over `parts`", async () => {
    const { handler, modelCalls } = aiRoute([say('It is 1234.'), say('Done.')], { sdk });
    const inner = aiSdkTransport({ api: await serve(handler) });
    const redact = (message) => ({ ...message, content: message.content.replace('1234', 'hidden') });
    const { agent } = startChat((request) => inner({ ...request, messages: request.messages.map(redact) }));
    await agent.sendMessage('Pin?');
    await agent.sendMessage('Thanks');
    expect(transcript(modelCalls[1])).toContain('assistant: It is hidden.');
  });
});
