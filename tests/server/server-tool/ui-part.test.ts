import * as ai6 from 'ai';
import * as ai7 from 'ai7';
import { serverTool } from 'toolcards/server';
import { toolCallFromUIPart } from 'toolcards/transports';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { mockModel, say, transcript } from '../../support/ai-route';
import { AI_6, AI_7 } from '../../support/ai-versions';
import { BUILD, byHand } from './by-hand';

describe.concurrent.each([
  { name: 'ai 6', ai: ai6, sdk: AI_6 },
  { name: 'ai 7', ai: ai7 as unknown as typeof ai6, sdk: AI_7 },
])("a serverTool in the chat that $name's useChat holds", ({ ai, sdk }) => {
  /** The SDK's own chat on its own route. `draw` does what a render does. */
  async function start(options = {}, passesTools = true) {
    const build = byHand(options);
    const tools = { build: build.tool };
    const model = mockModel([BUILD, say('Yes')], sdk);
    const state = {
      status: 'ready',
      messages: [] as ai6.UIMessage[],
      pushMessage: (message) => state.messages.push(state.snapshot(message)),
      replaceMessage: (index, message) => (state.messages[index] = state.snapshot(message)),
      // Early versions of @ai-sdk/react copy a whole message for each chunk.
      snapshot: (message) => structuredClone(message),
    } as ai6.ChatState<ai6.UIMessage>;
    async function fetch(_url, { body, signal }) {
      const sent = await ai.validateUIMessages({
        messages: JSON.parse(body).messages,
        tools: tools as never,
      });
      const messages = await ai.convertToModelMessages(sent, passesTools ? { tools } : {});
      return ai.streamText({ model, messages, tools, abortSignal: signal }).toUIMessageStreamResponse();
    }
    class Chat extends ai.AbstractChat<ai6.UIMessage> {}
    const chat = new Chat({ state, transport: new ai.DefaultChatTransport({ fetch: fetch as never }) });
    const turn = chat.sendMessage({ text: 'Go' });
    const run = await build.started;
    const part = () => chat.messages[1]?.parts.find(ai.isToolUIPart);
    const draw = () => toolCallFromUIPart(part()!, chat);
    async function print(text: string) {
      run.reportOutput(text);
      await vi.waitFor(
        () => expect(JSON.stringify(part()?.output)).toContain(JSON.stringify(text.slice(-9)).slice(1)),
        20_000,
      );
    }
    const shows = (fields: object) =>
      vi.waitFor(() => expect(draw()).toMatchObject(fields), { timeout: 20_000, interval: 5 });
    return {
      ...run,
      chat,
      turn,
      part,
      draw,
      print,
      shows,
      heard: () => transcript(model.doStreamCalls.at(-1)),
    };
  }
  const lines = (name: string, count: number) =>
    Array.from({ length: count }, (_, at) => `${name} ${at}\n`).join('');

  test('shows its work, and keeps the log beside the result', async () => {
    const { reportOutput, reportProgress, reportResult, finish, shows } = await start();
    reportOutput(lines('a', 500));
    reportProgress({ value: 1, total: 2 });
    reportResult('Half');
    await shows({ output: lines('a', 500), progress: { value: 1, total: 2 }, partialResult: 'Half' });
    reportOutput('b\n');
    await shows({ output: `${lines('a', 500)}b\n`, partialResult: 'Half' });
    finish('Whole');
    await shows({ status: 'completed', output: `${lines('a', 500)}b\n`, result: 'Whole' });
  });

  test('keeps the last lines before a throw', async () => {
    const { reportOutput, reportResult, fail, shows } = await start();
    reportOutput('No space left\n');
    reportResult('Half');
    fail(new Error('Exit 1'));
    await shows({ status: 'error', output: 'No space left\n', partialResult: 'Half' });
  });

  test('loses nothing with a short report that was never drawn', async () => {
    const { print, draw } = await start();
    await print('one\n');
    draw();
    await print('two\n');
    await print('three\n');
    expect(draw().output).toBe('one\ntwo\nthree\n');
  });

  test('marks a gap, and shows no part of a line that it cuts', async () => {
    const { print, draw } = await start();
    await print('one\ntoken=sk-live-');
    draw();
    await print(`1234\n${lines('a', 500)}token=sk-live-${'5'.repeat(990)}\n`);
    await print(`${'6'.repeat(20)}\nlast\n`);
    expect(draw().output).toBe(`one\n[…]\n${'6'.repeat(20)}\nlast\n`);
  });

  test('marks the end of a log whose last report was never drawn', async () => {
    const { print, draw, reportOutput, finish, turn } = await start();
    await print('one\n');
    draw();
    reportOutput('two\n');
    finish('Whole');
    await turn;
    expect(draw()).toMatchObject({ status: 'completed', output: 'one\n[…]\n' });
  });

  test('counts the lines before the first report that it sees', async () => {
    const { print, draw } = await start();
    await print(lines('a', 500));
    await print('last\n');
    const { output, droppedLines } = draw();
    expect(output).toMatch(new RegExp(`^a ${droppedLines}\n.*last\n$`, 's'));
  });

  async function stopAndGoOn(...settings: Parameters<typeof start>) {
    const { print, reportResult, chat, turn, draw, heard } = await start(...settings);
    reportResult('Half');
    await print('one\n');
    await chat.stop();
    await turn;
    await chat.sendMessage({ text: 'And?' });
    expect(chat.error).toBeUndefined();
    expect(draw()).toMatchObject({ status: 'stopped', output: 'one\n', partialResult: 'Half' });
    return heard().find((line) => line.startsWith('result'));
  }

  test.each([
    {},
    { outputSchema: z.object({ built: z.number() }) },
    { toModelOutput: ({ output }) => ({ type: 'text', value: output.built.toFixed() }) },
  ])('after Stop the model hears only that, case %#', async (options) => {
    expect(await stopAndGoOn(options)).toBe(
      'result a: The call was stopped before it finished. It may have taken effect.',
    );
  });

  test('a route that converts messages without its tools still tells the model that there is no result', async () => {
    expect(await stopAndGoOn({}, false)).toContain('This is no result.');
  });

  test('an `outputSchema` still refuses a wrong result', async () => {
    const build = serverTool({ inputSchema: z.object({}), outputSchema: z.number(), execute: () => 1 });
    const check = async (output: unknown) => {
      const part = { type: 'tool-build', toolCallId: 'a', state: 'output-available', input: {}, output };
      const messages = [{ id: 'm', role: 'assistant', parts: [part] }];
      return (await ai.safeValidateUIMessages({ messages, tools: { build } as never })).success;
    };
    expect([await check(1), await check('one')]).toEqual([true, false]);
  });
});
