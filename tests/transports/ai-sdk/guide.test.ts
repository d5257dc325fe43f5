import { aiSdkTransport } from 'toolcards/transports';
import { expect, test, vi } from 'vitest';
import { callTool, mockModel, say, transcript } from '../../support/ai-route';
import { SDKS } from '../../support/ai-versions';
import { serve } from '../../support/loopback';
import { standInForClaude } from '../../support/stand-in-for-claude';
import { startChat } from '../chat';

test.each(SDKS)("the manual's route runs a browser tool on $name", async ({ sdk }) => {
  vi.resetModules();
  vi.doMock('ai', () => sdk);
  const { POST } = await import('../../../stories/back-ends/ai-sdk/route');
  vi.doUnmock('ai');
  const model = mockModel([callTool('w', 'get_weather', { city: 'Oslo' }), say('Cold.')]);
  standInForClaude(model);
  const chat = startChat(aiSdkTransport({ api: await serve(POST) }), 'Be brief.');
  await chat.agent.sendMessage('Weather?');
  expect([chat.ran, chat.answer()]).toEqual([['get_weather Oslo'], 'Cold.']);
  expect(transcript(model.doStreamCalls[1])[0]).toBe('system: You help with billing. Be brief.');
});
