import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport, streamText } from 'ai';
import { StrictMode } from 'react';
import { AgentTranscript, ToolCardProvider } from 'toolcards';
import { messagesFromUIMessages } from 'toolcards/transports';
import { expect, test } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { z } from 'zod';
import { serverTool } from '../../../src/server/server-tool/server-tool';
import { callTool, mockModel } from '../../support/ai-route';

const TOOLS = [{ name: 'build', sensitive: ['token'] }];
const card = () => document.querySelector<HTMLElement>('.tc-card');
const reads = (text) => expect.poll(() => card()?.textContent, { timeout: 10_000 }).toMatch(text);
const reaches = (status) => expect.poll(() => card()?.dataset.status, { timeout: 10_000 }).toBe(status);

async function start() {
  const { promise, resolve } = Promise.withResolvers();
  const build = serverTool({
    inputSchema: z.object({ token: z.string() }),
    execute: (_input, run) => new Promise((_finish, fail) => resolve({ ...run, fail })),
  });
  const model = mockModel([callTool('a', 'build', { token: 'sk-live-123456' })]);
  const transport = new DefaultChatTransport({
    fetch: async () => streamText({ model, prompt: 'Go', tools: { build } }).toUIMessageStreamResponse(),
  });
  function Page() {
    const chat = useChat({ transport });
    return (
      <ToolCardProvider tools={TOOLS}>
        <AgentTranscript messages={messagesFromUIMessages(chat.messages, chat)} />
        <button onClick={() => chat.sendMessage({ text: 'Go' })}>Ask</button>
        <button onClick={chat.stop}>Stop</button>
      </ToolCardProvider>
    );
  }
  await render(<Page />, { wrapper: StrictMode });
  await page.getByRole('button', { name: 'Ask' }).click();
  return promise;
}

test('under useChat a split secret stays masked, and the last line before a throw stays', async () => {
  const { reportOutput, reportProgress, fail } = await start();
  reportProgress({ message: 'Linking' });
  reportOutput('Using sk-live-1');
  await reads(/Using •+/);
  await reads('Linking');
  expect(card().textContent).not.toContain('sk-live');
  reportOutput('23456 now\nNo space left\n');
  fail(new Error('Exit 1'));
  await reaches('error');
  await reads(/Using •+ now\s*No space left/);
  expect(card().textContent).not.toMatch(/sk-live|23456|…\]/);
});

test('under useChat the log stays after Stop', async () => {
  const { reportOutput } = await start();
  reportOutput('Compiling\n');
  await reads('Compiling');
  await page.getByRole('button', { name: 'Stop' }).click();
  await reaches('stopped');
  await reads('Compiling');
});
