import { simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { Agent } from 'toolcards/core';
import { createChatHandler, createKnowledgeBase } from 'toolcards/server';
import { aiSdkTransport } from 'toolcards/transports';

const chunks = [
  { type: 'text-start', id: 'a' },
  { type: 'text-delta', id: 'a', delta: 'Hello.' },
  { type: 'text-end', id: 'a' },
  { type: 'finish', finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } },
];
const model = new MockLanguageModelV3({ doStream: { stream: simulateReadableStream({ chunks }) } });
const knowledgeBase = createKnowledgeBase([
  { title: 'Refunds', url: 'https://example.com/refunds', content: 'Refunds take 30 days.' },
]);
const handler = createChatHandler({ authorize: () => true, model, knowledgeBase });

const agent = new Agent({
  transport: aiSdkTransport({
    api: 'http://localhost/api/chat',
    fetch: (url, init) => handler(new Request(url, init)),
  }),
});
await agent.sendMessage('Hi');
console.log(agent.getMessages().at(-1).content);
console.log(await knowledgeBase.search('refund').then(([{ url }]) => url, String));
