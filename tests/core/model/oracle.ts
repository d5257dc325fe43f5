import { isDeepStrictEqual as same } from 'node:util';
import type { ToolCallDisplay, TransportRequest, TransportToolCall } from 'toolcards/core';
import { callOff, hasEnded, rememberKey, type Entry } from './ledger';
import { VALUES } from './values';
import type { World } from './world';

/**
 * Holds what the agent does against the ledger. It knows the public API only. Breaches are collected,
 * since the agent would catch an error thrown inside a tool, a transport or a listener.
 */
export class Oracle {
  readonly breaches: string[] = [];
  #heard: ToolCallDisplay[] = [];
  #failures = 0;

  constructor(private readonly world: World) {}

  check(guarantee: number, holds: unknown, breach: string) {
    if (!holds) this.breaches.push(`Guarantee ${guarantee}: ${breach}`);
  }

  toolStarts(id: string, args): Entry | undefined {
    const { ledger, reach } = this.world;
    const cards = this.world.cards();
    const index = cards.findIndex((card) => card.id === id);
    const entry = ledger.entries[index];
    this.check(2, entry, 'a call ran that is not in the conversation');
    if (!entry) return;
    this.check(5, entry.endedProperly, 'a tool started before its response had ended properly');
    this.check(
      2,
      entry.mayRun,
      entry.runs ? 'a call ran again without a retry' : 'a call ran after it was called off',
    );
    this.check(2, !entry.onServer && !entry.serverAnswered, "the browser ran the server's call");
    this.check(2, this.#heard[index]?.status === 'executing', 'a tool started before listeners heard of it');
    this.check(1, same(args, cards[index].arguments), 'a tool got other arguments than its card shows');
    this.check(
      1,
      entry.paths.includes(args.path) && args.mode,
      'a tool got arguments that its schema did not give',
    );

    const press = entry.presses.find((press) =>
      'shown' in press ? same(press.shown, args) : press.path === args.path,
    );
    const isFree =
      (entry.name === 'read' && entry.wasUnguarded) || (entry.name === 'move' && args.path === 'safe');
    const isRemembered = ledger.remembered.includes(rememberKey(entry));
    const needsNoPress = !entry.waited && (isRemembered || (isFree && !entry.serverAsked));
    this.check(1, press || needsNoPress, 'a tool ran with arguments that nobody allowed');

    if (press) reach('shown' in press ? 'a run after Allow' : 'a run with an edit');
    else reach(isRemembered ? 'a run of a remembered tool' : 'a run without approval');
    if (entry.runs > 0) reach('a second run after a retry');
    if (entry.restored) reach('a run of an imported call');
    if (this.world.liveRuns().length > 0) reach('tools side by side');
    callOff(entry);
    entry.runs++;
    entry.ranPath = args.path;
    return entry;
  }

  /** Returns the calls that the request lets the server run. */
  requestLeaves({ messages }: TransportRequest): Entry[] {
    const { ledger, server } = this.world;
    this.check(5, ledger.mayRequest && !server.live, 'a request left that nothing called for');
    this.check(5, this.world.liveRuns().length === 0, 'a request left while a tool ran');
    ledger.mayRequest = false;
    const answers = messages.flatMap((message) => (message.role === 'user' ? [] : message.toolCalls));
    const isComplete = same(
      answers.map(({ id, name }) => [id, name]),
      ledger.entries.map(({ wireId, name }) => [wireId, name]),
    );
    this.check(3, isComplete, 'a request does not hold exactly one answer for each call');
    if (!isComplete) return [];
    const cards = this.world.cards();
    ledger.entries.forEach((entry, index) => {
      if (answers[index].status === 'approved') this.#checkServerMayRun(entry);
      else this.#checkAnswer(answers[index], entry, cards[index]);
    });
    return ledger.entries.filter((_, index) => answers[index].status === 'approved');
  }

  listenersHear() {
    this.#heard = this.world.cards();
    this.checkCards();
  }

  responseFails(error: string) {
    if (error.includes('maxSteps')) this.world.reach('the step limit');
    else this.check(6, ++this.#failures <= this.world.server.cuts, `a turn broke: ${error}`);
  }

  refuses(importDamaged: () => void) {
    const before = this.world.agent.getMessages();
    try {
      importDamaged();
      this.check(6, false, 'a damaged file was accepted');
    } catch {
      this.check(6, this.world.agent.getMessages() === before, 'a damaged file changed the conversation');
    }
  }

  /** What holds whenever anyone can look. */
  checkCards() {
    const { agent, ledger } = this.world;
    const cards = this.world.cards();
    this.check(2, cards.length === ledger.entries.length, 'there is not exactly one card for each call');
    this.check(2, new Set(cards.map((card) => card.id)).size === cards.length, 'two cards share an id');
    this.check(4, agent.getIsStreaming() || cards.every(hasEnded), 'a call is still open after its turn');
    if (cards.length !== ledger.entries.length) return;
    ledger.entries.forEach((entry, index) => this.#checkCard(cards[index], entry));
  }

  /** What holds once all that can happen by itself has happened. */
  checkAtRest() {
    this.checkCards();
    const { agent, ledger, server, held, openTurns } = this.world;
    const cards = this.world.cards();
    const running = this.world.liveRuns().map((run) => run.id);
    const isChecking = held.some((work) => !work.run);
    for (const { id, status, runsOn } of cards) {
      const runsHere = status === 'executing' && runsOn === 'browser';
      if (runsHere)
        this.check(5, running.includes(id) || isChecking, 'a card says Running, and its tool does not');
      else this.check(4, !running.includes(id), 'a call ended, and its tool was not aborted');
      if (status === 'pending') this.check(4, server.live || isChecking, 'a card is pending for no reason');
    }
    if (agent.getIsStreaming()) {
      const waits = cards.some((card) => card.status === 'approval_requested');
      this.check(4, server.live || waits || isChecking || running.length > 0, 'a turn waits for nothing');
      return;
    }
    this.check(4, openTurns === 0, 'a turn ended, and its promise is pending');
    this.check(4, !server.live && running.length === 0, 'work goes on after its turn');
    if (ledger.interrupted || agent.getMessages().at(-1)?.isError) return;
    const isOwed = (entry: Entry) =>
      !entry.told && !entry.serverAnswered && (!entry.onServer || entry.denial);
    this.check(3, !ledger.entries.some(isOwed), 'a turn ended without telling the model of a call');
  }

  #checkCard(card: ToolCallDisplay, entry: Entry) {
    const { status, error } = card;
    if (card.canRetry) {
      const { entries, turn } = this.world.ledger;
      const isLatest = entry.turn === turn && entry.step === entries.at(-1).step;
      this.check(2, this.world.hasTool(card.name), 'Retry is offered for a tool that is gone');
      this.check(5, entry.endedProperly, 'Retry is offered for a call from a cut response');
      this.check(
        2,
        isLatest && !entry.onServer && !entry.serverAnswered,
        'Retry is offered where it does not apply',
      );
    }
    if (entry.ended) {
      const { ended } = entry;
      this.check(
        4,
        status === ended.status && error === ended.error,
        `a call that was ${ended.status} is ${status}`,
      );
    } else if (!hasEnded(card)) {
      entry.retrying = false;
      if (status === 'approval_requested') entry.waited = true;
    } else if (!entry.retrying) {
      entry.ended = { status, error };
      callOff(entry);
      this.#checkEnding(card, entry);
    }
  }

  #checkEnding({ status, result, error }: ToolCallDisplay, { outcome }: Entry) {
    if (status === 'completed') {
      const isTrue = outcome?.throws === false && Object.is(result, VALUES[outcome.value].value);
      this.check(6, isTrue, "a card is done without its tool's result");
    } else if (status === 'error') {
      this.check(6, outcome?.throws !== false, `a result failed its call: ${error}`);
      this.check(6, typeof error === 'string' && error, 'a call failed without words');
      if (error?.startsWith('Timed out')) this.world.reach('a timeout');
    }
  }

  #checkServerMayRun(entry: Entry) {
    const isAllowed = entry.presses.length > 0 || this.world.ledger.remembered.includes(rememberKey(entry));
    this.check(1, entry.onServer && isAllowed, 'the server was told to run what nobody allowed');
    this.check(2, entry.mayRun, 'the server was told to run a call that was spent or called off');
    this.world.reach("a server's call allowed");
    callOff(entry);
  }

  #checkAnswer(answer: TransportToolCall, entry: Entry, card: ToolCallDisplay) {
    const { denial, outcome, runs } = entry;
    const { reach } = this.world;
    const words = JSON.stringify(answer.output);
    entry.told = true;
    this.check(5, hasEnded(card), 'a request left before every call had settled');
    this.check(3, answer.status === card.status && words, 'an answer differs from its card');
    const wasEdited = entry.paths.slice(1).includes(answer.input.path as string);
    this.check(
      3,
      wasEdited || same(answer.input, entry.input ?? {}),
      'the model is told of arguments it did not send',
    );
    if (denial) {
      reach(entry.onServer ? "a server's call denied" : 'a denial');
      const isClear = /user declined.*did not run/.test(words) && words.includes(denial.reason ?? '');
      this.check(3, isClear, 'a denial does not say that the user declined, why, and that nothing ran');
    }
    if (runs > 0 && (card.status === 'stopped' || card.status === 'denied')) {
      this.check(3, words.includes('may have taken effect'), 'the model is not told that a call had started');
    }
    if (runs > 0 && card.status === 'completed') {
      this.check(1, String(answer.input.path).trim() === entry.ranPath, 'the model is not told what ran');
    }
    if (outcome && card.status === (outcome.throws ? 'error' : 'completed')) {
      reach(outcome.throws ? 'a thrown value sent to the model' : 'a result sent to the model');
      const { content } = VALUES[outcome.value];
      this.check(
        6,
        words.replaceAll('\\', '').includes(content),
        `the model got ${words}, without ${content}`,
      );
    }
  }
}
