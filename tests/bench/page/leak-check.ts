import type { Contender } from './contender';
import { smallCall, start } from './inputs';
import { nextFrame, settle, until, wait } from './pace';
import { runTurn } from './scenarios';
import { check, Stage } from './stage';

/** Longer than the announcer keeps its last words. */
const LAST_TIMER_MS = 10_000;

/** From now on, holds the timers that have been set and have neither ended nor been cleared. */
function watchTimers(): Set<number> {
  const timers = new Set<number>();
  const { setTimeout, setInterval, clearTimeout } = window;
  const add = (id: number): number => (timers.add(id), id);
  const clear = (id: number): void => (timers.delete(id), clearTimeout(id));
  Object.assign(window, {
    setTimeout(run: (...args: unknown[]) => void, ms?: number, ...args: unknown[]): number {
      const id: number = add(setTimeout(() => (timers.delete(id), run(...args)), ms));
      return id;
    },
    setInterval: (...args: Parameters<typeof setInterval>) => add(setInterval(...args)),
    clearTimeout: clear,
    clearInterval: clear,
  });
  return timers;
}

export function leakCheck(contender: Contender) {
  let stage: Stage | undefined;
  let timers: Set<number>;

  return {
    /** Runs and resets conversations in one chat, and counts the timers that are left. */
    async converse(conversations: number): Promise<number> {
      if (!stage) {
        timers = watchTimers();
        stage = new Stage(contender, []);
        await stage.mount(0);
        await settle();
      }
      const { reset } = stage.chat;
      check(reset, 'This chat cannot be reset.');
      for (let index = 0; index < conversations; index++) {
        await runTurn(stage, `done-${index}`);
        await until('the call is done', () => stage?.cards.some(contender.isDone));
        stage.open(stage.lastCard);
        await nextFrame();
        // Every other conversation is cut off while a call runs, which is when timers are at work.
        if (index % 2 === 1) {
          await stage.ask();
          stage.model.emit(...start(smallCall(`cut-${index}`)));
          await stage.untilCards(2);
          await nextFrame();
          check(timers.size > 0, 'A call is running, yet no timer was seen.');
        }
        reset();
        stage.model.finish();
        await stage.untilCards(0);
      }
      await settle();
      for (let waited = 0; timers.size > 0 && waited < LAST_TIMER_MS; waited += 100) await wait(100);
      return timers.size;
    },
  };
}
