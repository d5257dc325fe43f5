import { tool } from 'ai';
import { renderToStaticMarkup } from 'react-dom/server';
import { AgentMessageBubble, QuestionView, ToolCallCard, ToolCardTheme } from 'toolcards';
import german from 'toolcards/locales/de';
import { aiSdkTransport } from 'toolcards/transports';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { measureSize } from '../../../scripts/lib/measure-size.js';
import { callEvent, FINISH, makeTool, setUp } from '../../core/harness';
import { loadServer, ROUTE_SDKS, startRoute } from '../../server/chat-route';
import { serve } from '../../support/loopback';
import { startChat } from '../../transports/chat';

const { errors } = german;
const textOf = (element, labels = german) =>
  renderToStaticMarkup(<ToolCardTheme labels={labels}>{element}</ToolCardTheme>).replace(/<[^>]*>/g, '');
const card = (call, labels?) => textOf(<ToolCallCard toolCall={JSON.parse(JSON.stringify(call))} />, labels);
const bubble = (message) => textOf(<AgentMessageBubble message={JSON.parse(JSON.stringify(message))} />);
const leadIn = (sentence) => `${sentence.slice(0, -1)}: `;

function reloaded(agent) {
  const chat = setUp();
  chat.agent.importConversation(JSON.stringify(agent.exportConversation()));
  return chat;
}

async function failed(fields, ...events) {
  const chat = setUp({ tools: [makeTool('slow', fields)] });
  await chat.send();
  await chat.respond(...(events.length > 0 ? events : [callEvent('a', 'slow')]), FINISH);
  await vi.waitUntil(() => chat.statuses()[0] === 'error');
  return chat;
}

const timeOut = () => failed({ timeoutMs: 10, execute: () => new Promise(() => {}) });

describe("a call's error", () => {
  test('reads German on the card, also after a reload, and English for the model', async () => {
    const chat = await timeOut();
    const words = 'Zeitüberschreitung nach 0,01 s. Der Aufruf hat möglicherweise schon gewirkt.';
    expect(card(chat.calls()[0])).toContain(words);
    expect(card(reloaded(chat.agent).calls()[0])).toContain(words);
    await vi.waitUntil(() => chat.requests.length === 2);
    expect(chat.answers()[0].output).toContain('Timed out after 0.01 s. It may have taken effect.');
  });

  test('keeps the English of a sentence that has no label', async () => {
    const labels = { errors: { timedOut: 'Too slow!' } };
    expect(card((await timeOut()).calls()[0], labels)).toContain('Too slow! It may have taken effect.');
  });

  test('shows the text that an app has put in its place', async () => {
    const [call] = (await timeOut()).calls();
    expect(card({ ...call, error: 'Ask the help desk.' })).toContain('Ask the help desk.');
  });

  test('stays as a tool wrote it, though it reads like one of ours', async () => {
    const words = 'Timed out after 3 s. It may have taken effect.';
    const [call] = (await failed({ execute: () => Promise.reject(new Error(words)) })).calls();
    expect(call).not.toHaveProperty('errorSentences');
    expect(card(call)).toContain(words);
  });

  test.each([[[{ code: 'timedOut', message: 'Other words' }]], [[null, { message: 5 }]], ['text']])(
    "drops a transport's sentences that do not spell it: %j",
    async (errorSentences) => {
      const call = { ...callEvent('a', 'remote'), runsOn: 'server' };
      const chat = await failed({}, call, { type: 'tool_error', id: 'a', error: 'Broken.', errorSentences });
      expect(reloaded(chat.agent).calls()[0]).not.toHaveProperty('errorSentences');
    },
  );

  test('has a secret masked in its sentences, their parameters and the translation', async () => {
    const secret = 'hunter2-9f8e7d6c';
    const message = `The call to "slow" was refused: ${secret}`;
    const errorSentences = [{ message, code: 'callRefused', params: { name: 'slow', cause: secret } }];
    const chat = await failed({ sensitive: ['id'] }, callEvent('a', 'slow', { id: secret }), {
      type: 'tool_error',
      id: 'a',
      error: message,
      errorSentences,
    });
    const [call] = chat.calls();
    expect(JSON.stringify(call.errorSentences)).not.toContain(secret);
    expect(card(call)).toContain(`${leadIn(errors.callRefused.replace('{name}', 'slow'))}••`);
    expect(card(call)).not.toContain(secret);
  });
});

test('a question of our own is translated, and the same words from a tool are not', () => {
  const question = { message: 'Finish on the page that opened, then send this to go on.', schema: {} };
  expect(textOf(<QuestionView question={{ ...question, code: 'finishOnPage' }} />)).toContain(
    errors.finishOnPage,
  );
  expect(textOf(<QuestionView question={question} />)).toContain(question.message);
});

describe("a request's error", () => {
  async function lastMessage(chat) {
    await chat.agent.sendMessage('Go');
    return reloaded(chat.agent).lastMessage();
  }

  test("has our words translated around a server's own", async () => {
    const api = await serve(
      () => new Response('Slow down', { status: 429, headers: { 'retry-after': '20' } }),
    );
    expect(bubble(await lastMessage(startChat(aiSdkTransport({ api }))))).toContain(
      'Der Server antwortete mit HTTP 429: Slow down. Versuchen Sie es in 20 s erneut.',
    );
  });

  test('names each file that could not be read, with its cause', async () => {
    const chat = setUp();
    const files = ['a.txt', 'b.txt'].map(
      (name) => new File([new Uint8Array([0, 255, 1, 254, 0, 0, 7, 129, 2])], name),
    );
    await chat.agent.sendMessage('Go', { files });
    const lines = files.map(
      ({ name }) => leadIn(errors.fileUnreadable.replace('{name}', name)) + errors.unknownEncoding,
    );
    expect(bubble(chat.lastMessage())).toContain(lines.join('\n'));
  });

  test.each(ROUTE_SDKS)("from our route on %s brings the route's codes", async (sdk) => {
    const server = await loadServer(sdk);
    const closed = await startRoute(server, [], { authorize: () => false });
    expect(bubble(await lastMessage(closed.chat()))).toContain(errors.notAuthorized);

    const tools = {
      crash: tool({ inputSchema: z.object({}), execute: () => Promise.reject(new Error('db')) }),
    };
    const steps = [[{ type: 'tool-call', toolCallId: 'a', toolName: 'crash', input: '{}' }]];
    const chat = (await startRoute(server, steps, { tools })).chat();
    expect(bubble(await lastMessage(chat))).toContain(
      leadIn(errors.serverError) + errors.modelCouldNotAnswer,
    );
    expect(card(chat.calls()[0])).toContain(errors.serverToolFailed);
  });
});

test('a card bundles none of our error sentences', { timeout: 120_000 }, async () => {
  const { modules } = await measureSize({ toolcards: ['ToolCallCard'] });
  expect(modules.filter(({ bytes }) => bytes > 0).map(({ id }) => id)).not.toContain(
    'src/core/own-messages.ts',
  );
});
