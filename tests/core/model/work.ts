import type { ToolCallDisplay } from 'toolcards/core';
import { z } from 'zod';
import { hasEnded, type Entry } from './ledger';
import { SECRET } from './values';
import type { World } from './world';

const ANSWER_SCHEMA = z.string().startsWith('answer');
/** It stands under a sensitive key only in a provisional result that is replaced at once. */
const PASSING_SECRET = 'fresh-77';
const metPassingSecret = new WeakSet();

/** What a running tool does besides ending. Each notes in the ledger what the card must then show. */
export function work(world: World, kind: 'output' | 'partial' | 'ask', { handle, entry }) {
  const isLive = !handle.signal.aborted;
  if (kind === 'partial') {
    metPassingSecret.add(handle);
    return [{ token: PASSING_SECRET }, { rows: 1 }].forEach(handle.reportResult);
  }
  if (kind === 'output') {
    if (metPassingSecret.has(handle)) handle.reportOutput(`Got ${PASSING_SECRET}. `);
    // The secret is split between two pieces.
    for (const piece of [`Key ${SECRET.slice(0, 5)}`, `${SECRET.slice(5)}\n`]) handle.reportOutput(piece);
    if (isLive) entry.outputLines = (entry.outputLines ?? 0) + 1;
    return;
  }
  const message = `Question ${world.nextId()}`;
  handle.ask({ message, schema: ANSWER_SCHEMA }).then(
    (answer) => {
      world.reach(answer ? 'a question answered' : 'a question skipped');
      const given = entry.answers?.[message];
      world.oracle.check(
        1,
        given?.value === answer && given,
        'a tool got an answer that the person did not give',
      );
    },
    () =>
      world.oracle.check(
        4,
        !world.liveRuns().some((run) => run.handle === handle),
        'a question failed while its call ran',
      ),
  );
}

export function checkWork({ oracle, reach }: World, card: ToolCallDisplay, entry: Entry) {
  oracle.check(4, !card.question || card.status === 'executing', 'a call that does not run has a question');
  oracle.check(9, !card.output?.includes(SECRET.slice(0, 5)), 'output shows a secret');
  oracle.check(9, !card.output?.includes(PASSING_SECRET), 'output shows a secret of an earlier state');
  if (card.unmasked?.output?.includes(PASSING_SECRET)) reach('a secret of an earlier state masked');
  const lines = (card.output?.split('\n').length ?? 1) - 1;
  oracle.check(4, lines === (entry.outputLines ?? 0), 'output was lost, or came after its call had ended');
  if (lines > 0 && hasEnded(card) && card.status !== 'completed')
    reach('output kept by a call that did not finish');
}
