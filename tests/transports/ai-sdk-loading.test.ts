import { Agent } from 'toolcards/core';
import { aiSdkTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { aiRoute, say } from '../support/ai-route';

const EXCHANGE = '../../src/transports/ai-sdk/exchange';

test('where the reader does not load, nothing is sent, and a retry loads it', async () => {
  const { handler } = aiRoute([say('Hello.')]);
  const fetch = vi.fn((url: string, init: RequestInit) => handler(new Request(url, init)));
  vi.doMock(EXCHANGE, () => Promise.reject(new TypeError('Failed to fetch')));
  const agent = new Agent({ transport: aiSdkTransport({ api: 'http://localhost/api/chat', fetch }) });

  await vi.dynamicImportSettled();
  await agent.sendMessage('Hi');
  expect(JSON.stringify(agent.getMessages().at(-1))).toContain(
    'Nothing was sent, as part of this app did not load',
  );
  expect(fetch).not.toHaveBeenCalled();

  vi.doUnmock(EXCHANGE);
  await agent.retryResponse();
  expect(agent.getMessages().at(-1)?.content).toBe('Hello.');
  expect(fetch).toHaveBeenCalledOnce();
});
