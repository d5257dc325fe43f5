import { check } from '../check';
import type { Contender } from '../contender';
import { end, MARK, pieces, smallCall, start } from '../inputs';
import { nextFrame, settle, settleFully, stream } from '../pace';
import { countRenderedCards } from '../render-count';
import type { Scenario } from '../scenario';
import { Stage } from '../stage';
import { answerOf, BLOCKS, CALLS_PER_TURN, CLOSING, closingOf, conversation } from '../texts';

const PIECES = 60;
// A chat that takes seconds over one piece gets fewer, so that the benchmark ends.
const FEWEST_PIECES = 5;
const STREAM_MS = 8000;

function wholeChat(contender: Contender, turns: number): Stage {
  check(contender.createWholeChat, 'This contender has no whole chat.');
  return new Stage(contender, conversation(turns), contender.createWholeChat);
}

async function showEnd(stage: Stage, turns: number): Promise<void> {
  await stage.show(stage.chat.app);
  await stage.untilNearEnd(closingOf(turns - 1));
}

/** The share of the saved answers that the page holds, which is all of them unless the chat virtualises. */
function shareOfAnswers({ element, contender }: Stage, turns: number): number {
  const found = new Set(element.textContent.match(CLOSING)).size;
  check(contender.virtualises || found === turns, `The page holds ${found} of ${turns} answers.`);
  return found / turns;
}

/** A chat at rest with its history, in which the model has made a call and begun to answer. */
async function answering(contender: Contender, turns: number): Promise<Stage> {
  const stage = wholeChat(contender, turns);
  await showEnd(stage, turns);
  await settleFully();
  await stage.ask();
  const call = smallCall('live');
  stage.model.emit(...start(call), end(call), { type: 'text', delta: 'Here is what I found.\n\n' });
  await stage.untilNearEnd('Here is what I found.');
  await settleFully();
  return stage;
}

const openChat: Scenario = async function* (contender, { size }) {
  const turns = size / CALLS_PER_TURN;
  const stage = wholeChat(contender, turns);
  yield async () => {
    await showEnd(stage, turns);
    // The runner reads the clock at this very moment.
    console.timeStamp('on screen');
  };
  check(stage.showsNearEnd(closingOf(turns - 1)), 'The last message has left the screen.');
  check(stage.element.querySelector(contender.group ?? contender.card), 'No call shows.');
  return { stage, shareShown: shareOfAnswers(stage, turns) };
};

const streamAnswer: Scenario = async function* (contender, { size }) {
  const turns = size / 2;
  const stage = await answering(contender, turns);
  const say = (delta: string): void => stage.model.emit({ type: 'text', delta });
  // Prose and lists, which is what most answers are.
  const answer = [0, 1, 3, 4].map(answerOf).join('\n\n').replace(CLOSING, 'There is more.');
  const lastPiece = '\n\nThat is the end.';
  let repeats = 1;

  yield async () => {
    const deadline = performance.now() + STREAM_MS;
    for (const piece of pieces(answer).slice(0, PIECES - 1)) {
      if (repeats >= FEWEST_PIECES && performance.now() > deadline) break;
      say(piece);
      repeats++;
      await nextFrame();
    }
    say(lastPiece);
    await stage.untilNearEnd(lastPiece.trim());
  };
  const cardsRendered = await countRenderedCards(contender.card, async () => {
    say(' Truly.');
    await stage.untilNearEnd('Truly.');
    await settle();
  });
  return { stage, repeats, cardsRendered, shareShown: shareOfAnswers(stage, turns) };
};

function streamBlock(kind: keyof typeof BLOCKS): Scenario {
  return async function* (contender, { size }) {
    const stage = await answering(contender, 1);
    const say = (delta: string): void => stage.model.emit({ type: 'text', delta });
    const block = BLOCKS[kind](size);
    const marks = block.match(MARK) ?? [];
    const all = pieces(block);
    say(all.slice(0, -PIECES).join(''));
    await settleFully();
    const before = stage.element.textContent;

    yield () => stream(all.slice(-PIECES), 1, say);
    const after = stage.element.textContent;
    // A long code block shows its first lines, and counts the rest on a button.
    if (kind === 'code') check(after !== before, 'The pieces changed nothing.');
    else check(stage.showsNearEnd(marks[marks.length - 1]), `The end of the ${kind} is not on screen.`);
    return { stage, repeats: PIECES, shareShown: stage.markCount / marks.length };
  };
}

/** Work in a contender's whole chat. */
export const CHAT_SCENARIOS = {
  openChat,
  streamAnswer,
  streamTable: streamBlock('table'),
  streamList: streamBlock('list'),
  streamParagraph: streamBlock('paragraph'),
  streamCode: streamBlock('code'),
};
