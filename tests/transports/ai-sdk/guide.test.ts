import { aiSdkTransport } from 'toolcards/transports';
import { afterEach, expect, test, vi } from 'vitest';
import { callTool, mockModel, say, transcript } from '../../support/ai-route';
import { SDKS } from '../../support/ai-versions';
import { serve } from '../../support/loopback';
import { startChat } from '../chat';

afterEach(() => vi.unstubAllGlobals());

test.each(SDKS)("the manual's route runs a browser tool on $name", async ({ sdk }) => {
  vi.resetModules();
  vi.doMock('ai', () => sdk);
  const { POST } = await import('../../../stories/back-ends/ai-sdk/route');
  vi.doUnmock('ai');
  const model = mockModel([callTool('w', 'get_weather', { city: 'Oslo' }), say('Cold.')], sdk);
  // The SDK asks this provider for a model that is given by name.
  vi.stubGlobal('AI_SDK_DEFAULT_PROVIDER', {
    specificationVersion: model.specificationVersion,
    languageModel: () => model,
  });
  const chat = startChat(aiSdkTransport({ api: await serve(POST) }), 'Be brief.');
  await chat.agent.sendMessage('Weather?');
  expect([chat.ran, chat.answer()]).toEqual([['get_weather Oslo'], 'Cold.']);
  expect(transcript(model.doStreamCalls[1])[0]).toBe('system: You help with billing. Be brief.');
});
