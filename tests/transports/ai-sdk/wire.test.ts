import { safeValidateUIMessages } from 'ai';
import fc from 'fast-check';
import type { Json } from 'toolcards/core';
import { aiSdkTransport } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { toUiMessages } from '../../../src/transports/ai-sdk/ui-messages';
import { sse, streamOf } from '../../support/event-stream';
import { startChat } from '../chat';

const STEP = { type: 'start-step' };
const text = (delta: string) => ({ type: 'text-delta', id: '0', delta });
const call = (toolCallId: string, toolName: string) => ({
  type: 'tool-input-available',
  toolCallId,
  toolName,
  input: { city: 'Oslo' },
});
const output = (toolCallId: string) => ({ type: 'tool-output-available', toolCallId, output: 1 });

/** Plays events that the mock model cannot make the SDK send. Any later request gets a plain answer. */
async function play(...events: unknown[]) {
  const bodies = [sse(...events)];
  const fetch = async () => streamOf([bodies.shift() ?? sse(text('Next.'), '[DONE]')]);
  const chat = startChat(aiSdkTransport({ api: '/chat', fetch }));
  await chat.agent.sendMessage('Go');
  return chat;
}

test('unknown events are ignored', async () => {
  const chat = await play({ type: 'data-note', data: 1 }, { type: 'text-wobble' }, text('Hi'), {
    type: 'finish',
  });
  expect([chat.answer(), chat.errors()]).toEqual(['Hi', []]);
});

test.each([
  [[{ type: 'abort', reason: 'Timed out' }, '[DONE]'], 'aborted the response: Timed out'],
  [[{ type: 'finish' }, { type: 'error', errorText: 'Late' }, '[DONE]'], 'reported an error: Late'],
  [[{ type: 'finish' }, STEP], 'closed before'],
  [[{ choices: [] }, '[DONE]'], 'not an AI SDK UI message stream'],
])('ending %# runs nothing', async (ending, cause) => {
  const chat = await play(call('a', 'get_weather'), ...ending);
  expect([chat.statuses(), chat.errors(), chat.ran]).toEqual([
    ['stopped'],
    [expect.stringContaining(cause)],
    [],
  ]);
});

test.each([
  [true, 'completed', ['get_weather Oslo']],
  [false, 'denied', []],
])('an automatic approval answered %s asks nobody', async (approved, status, ran) => {
  const chat = await play(
    call('a', 'get_weather'),
    { type: 'tool-approval-request', toolCallId: 'a', approvalId: 'x', isAutomatic: true },
    { type: 'tool-approval-response', approvalId: 'x', approved },
    '[DONE]',
  );
  expect([chat.statuses(), chat.ran]).toEqual([[status], ran]);
});

test('Running never shows for a call that arrives with its approval request', async () => {
  const request = { type: 'tool-approval-request', toolCallId: 'a', approvalId: 'x' };
  const fetch = async () => streamOf([sse(call('a', 'send_email'), request, '[DONE]')]);
  const chat = startChat(aiSdkTransport({ api: '/chat', fetch }));
  const shown: string[] = [];
  chat.agent.subscribe(() => shown.push(...chat.statuses()));
  void chat.agent.sendMessage('Go');
  await chat.reaches('approval_requested');
  expect(new Set(shown)).toEqual(new Set(['approval_requested']));
});

test('a step that the server takes back loses its text and runs nothing', async () => {
  const attempt = call('a', 'get_weather');
  const chat = await play(STEP, text('Wrong'), attempt, { type: 'reset-step' }, attempt, '[DONE]');
  expect([chat.statuses(), chat.ran, chat.answer()]).toEqual([
    ['stopped', 'completed'],
    ['get_weather Oslo'],
    'Next.',
  ]);
});

test.each([
  ['search_docs', [{ title: 'https://example.com', sourceUrl: 'https://example.com' }]],
  ['send_email', undefined],
])('a source in the step after %s goes only to a search', async (name, sources) => {
  const source = { type: 'source-url', sourceId: '1', url: 'https://example.com' };
  const chat = await play(STEP, call('a', name), output('a'), STEP, source, text('Hi'), '[DONE]');
  expect(chat.calls()[0]?.sources).toEqual(sources);
});

test('a damaged echo loses no text and no call, and leaves the history valid', async () => {
  const junk = fc
    .jsonValue({ maxDepth: 1 })
    .filter((value) => typeof value !== 'object' || Array.isArray(value));
  const fields = (...keys: string[]) =>
    fc.oneof(junk, fc.dictionary(fc.constantFrom(...keys), fc.oneof(junk, fc.integer({ min: -3, max: 9 }))));
  const parts = fc.array(fields('type', 'text', 'length', 'afterCalls', 'providerMetadata'));
  const callEcho = fc.record({
    aiSdkCall: fields('providerExecuted', 'dynamic', 'providerMetadata'),
    aiSdkApproval: fields('id', 'signature'),
    aiSdkResult: junk,
  });
  await fc.assert(
    fc.asyncProperty(fc.oneof(junk, parts), callEcho, async (recorded, echo) => {
      const messages = toUiMessages([
        {
          id: '1',
          role: 'assistant',
          content: 'Hello',
          echo: { aiSdkContent: { parts: recorded as Json } },
          toolCalls: [
            {
              id: 'a',
              name: 'x',
              input: {},
              runsOn: 'server',
              status: 'completed',
              output: 1,
              echo: echo as never,
            },
          ],
        },
      ]);
      const sent = messages[0]?.parts as { text?: string; toolCallId?: string }[];
      expect(sent.map((part) => part.text ?? '').join('')).toBe('Hello');
      expect(sent.filter((part) => part.toolCallId)).toHaveLength(1);
      expect(await safeValidateUIMessages({ messages })).toMatchObject({ success: true });
    }),
    { seed: 1, numRuns: 500 },
  );
});
