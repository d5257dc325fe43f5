import { AgentChat, askUserTool, createToolHelper, type Transport } from 'toolcards';
import { Agent } from 'toolcards/core';
import { check } from '../check';
import { lines } from '../inputs';
import { nextFrame, settle, until, wait } from '../pace';
import type { Scenario } from '../scenario';
import { Screen } from '../screen';
import { answerOf, closingOf } from '../texts';
import { watchHeld, type Held } from './held';
import { providerChat } from './provider-chat';

/** Longer than the announcer keeps its last words. */
const LAST_TIMER_MS = 10_000;
const WARM_UP = 12;
const ENDINGS = ['answered', 'at the question', 'answered', 'in the sub-agent'] as const;
const NO_ARGUMENTS = { type: 'object', properties: {} };

const tool = createToolHelper();
let turn = 0;
/** Ends the sub-agent's running tool. */
let finishScan: (() => void) | undefined;

/** A model that makes these calls, and answers once it has their results. */
function calling(...calls: { name: string; input: object }[]): Transport {
  return async function* ({ messages }) {
    if (messages.at(-1)?.role === 'user') {
      for (const call of calls) yield { type: 'tool_call', id: `${call.name}-${turn}`, ...call };
    } else {
      yield { type: 'text', delta: answerOf(turn) };
    }
    yield { type: 'finish' };
  };
}

const scan = tool({
  name: 'scan_depots',
  description: 'Reads the log of each depot.',
  parameters: NO_ARGUMENTS,
  timeoutMs: 600_000,
  execute(_args, _context, { reportOutput }) {
    reportOutput(lines(20_000));
    return new Promise<string>((resolve) => (finishScan = () => resolve('Three are late.')));
  },
});

const research = tool({
  name: 'research',
  description: 'Has another agent look into it.',
  parameters: NO_ARGUMENTS,
  async execute(_args, _context, { attach }) {
    const agent = new Agent({ transport: calling({ name: scan.name, input: {} }), tools: [scan] });
    attach(agent);
    await agent.sendMessage('Find the late orders.');
    return agent.getMessages().at(-1)?.content;
  },
});

const transport = calling(
  {
    name: 'ask_user',
    input: { question: 'Which depot?', choices: [{ label: 'Lisbon' }, { label: 'Osaka' }] },
  },
  { name: research.name, input: {} },
);

async function find<Found extends HTMLElement>(selector: string): Promise<Found> {
  await until(`${selector} shows`, () => document.querySelector(selector));
  return document.querySelector(selector) as Found;
}

async function press(selector: string): Promise<void> {
  (await find(selector)).click();
  await nextFrame();
}

/** The files are large enough that keeping those of 200 conversations would be far over the limit. */
async function attachFiles(picture: Blob): Promise<void> {
  const transfer = new DataTransfer();
  transfer.items.add(new File([picture], 'depot.png', { type: picture.type }));
  transfer.items.add(new File([lines(50_000)], `orders-${turn}.txt`, { type: 'text/plain' }));
  const picker = await find<HTMLInputElement>('input[type=file]');
  picker.files = transfer.files;
  picker.dispatchEvent(new Event('change', { bubbles: true }));
}

async function converse(screen: Screen, held: Held, picture: Blob): Promise<void> {
  const ending = ENDINGS[++turn % ENDINGS.length];
  await attachFiles(picture);
  await press('.tc-chat-file button[aria-haspopup=dialog]');
  await find('img.tc-media-picture');
  check(held.objectUrls.size > 0, 'A picture is open, yet no object URL was seen.');
  await press('[role=dialog] .tc-panel-actions button');
  await press('.tc-chat-composer button[aria-label=Send]');

  await press('.tc-question [role=radio]');
  if (ending !== 'at the question') {
    await press('.tc-question-actions button[data-variant=primary]');
    await until(
      'the sub-agent runs its tool',
      () => finishScan && screen.element.textContent.includes(scan.name),
    );
  }
  if (ending === 'answered') {
    finishScan?.();
    await screen.untilNearEnd(closingOf(turn));
  }
  finishScan = undefined;

  await press('button[aria-label="New chat"]');
  // The chat asks first if work is under way.
  document.querySelector<HTMLElement>('[role=alertdialog] button:last-of-type')?.click();
  await until('the chat is empty', () => !document.querySelector('.tc-chat-message, [role=alertdialog]'));
}

/** Leaves one of each thing behind, so that the runner can tell that it would have seen a leak. */
function leakOnPurpose(): void {
  const ballast = new Uint8Array(3e6);
  setInterval(() => ballast.length, 60_000);
  window.addEventListener('online', () => ballast.length);
  URL.createObjectURL(new Blob(['kept']));
}

/** Three steps, after each of which the runner counts: a warm-up, `size` conversations, and a planted leak. */
export const leaks: Scenario = async function* (_contender, { size }) {
  const held = watchHeld();
  const canvas = new OffscreenCanvas(320, 200);
  canvas.getContext('2d')?.fillRect(40, 40, 240, 120);
  const picture = await canvas.convertToBlob();
  const stage = new Screen();
  const tools = [askUserTool(), research];
  await stage.show(providerChat({ transport, tools, children: <AgentChat attachments /> }).app);
  const counts = () => ({ timers: held.timers.size, objectUrls: held.objectUrls.size });

  for (const conversations of [WARM_UP, size]) {
    yield async () => {
      for (let index = 0; index < conversations; index++) await converse(stage, held, picture);
      await settle();
      for (let waited = 0; held.timers.size > 0 && waited < LAST_TIMER_MS; waited += 100) await wait(100);
      return counts();
    };
  }
  yield () => {
    leakOnPurpose();
    return counts();
  };
  return { stage };
};
