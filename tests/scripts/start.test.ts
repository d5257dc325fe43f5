import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { aiSdkTransport } from 'toolcards/transports';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { root } from '../../scripts/lib/project.js';
import { startChat } from '../transports/chat';

const STARTING = 200_000;
let origin: string;
let stop: () => void;

async function freePort() {
  const server = createServer().listen(0);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

beforeAll(async () => {
  const port = await freePort();
  origin = `http://localhost:${port}`;
  // With Vitest's variables there would be no route, and with a model's the question would leave this machine.
  const env = { ...process.env, VITEST: undefined, NODE_ENV: undefined, MODEL_BASE_URL: undefined };
  const { pid } = spawn('npm', ['start', '--', `--port=${port}`, '--exact-port', '--ci', '--quiet'], {
    cwd: root,
    env,
    detached: true,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  stop = () => process.kill(-pid!);
  const isUp = async () => expect((await fetch(`${origin}/api/ask-the-docs`)).status).toBe(405);
  await vi.waitFor(isUp, { timeout: STARTING, interval: 500 });
}, STARTING + 10_000);
afterAll(() => stop?.());

test.each([
  ['How do I set a timeout on a tool?', /`timeoutMs/],
  ['How can I make a tool time out?', /`timeoutMs/],
  ['Can I limit how long a tool runs?', /`timeoutMs/],
  ['How do I cancel a running tool?', /cancelToolCall|Cancel button/],
  ['How do I retry a failed call?', /retryToolCall/],
  ['How do I report progress?', /reportProgress/],
  // The story offers these three.
  ['How do I ask for approval?', /needsApproval/],
  ['What if render throws?', /throws/],
  ['How do I save a conversation?', /exportConversation|`threads/],
])('Ask the docs, under npm start, answers %j', async (question, quoted) => {
  const chat = startChat(aiSdkTransport({ api: `${origin}/api/ask-the-docs` }));
  await chat.agent.sendMessage(question);
  expect(chat.errors()).toEqual([]);
  expect(chat.answer()).toMatch(quoted);
});
