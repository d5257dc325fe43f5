import './render-count';
import './page.css';
import type { Contender } from './contender';
import { leakCheck } from './leak-check';
import { nextFrame, settle } from './pace';
import { SCENARIOS, type Findings, type Scenario, type Settings } from './scenarios';

type Name = keyof typeof SCENARIOS;

/** Gives the runner `window.bench`, with which it steps through a scenario and reads the clock in between. */
export function drive(contender: Contender): void {
  let steps: ReturnType<Scenario>;
  let work: () => unknown;
  // Keeps the chat alive until its memory has been read.
  let finished: unknown;

  const bench = {
    /** A small run first, so that fonts and code that loads on demand are there for everyone. */
    async warmUp(name: Name, settings: Settings): Promise<void> {
      const rehearsal = SCENARIOS[name](contender, settings);
      for (;;) {
        const step = await rehearsal.next();
        if (step.done) return step.value.stage.remove();
        await step.value();
        await settle();
      }
    },
    begin(name: Name, settings: Settings): void {
      steps = SCENARIOS[name](contender, settings);
    },
    /** Goes as far as the next timed step, or to the end, where it returns the findings. */
    async prepare(): Promise<Findings | undefined> {
      const step = await steps.next();
      await nextFrame();
      if (!step.done) return void (work = step.value);
      finished = step.value;
      const { stage: _stage, ...findings } = step.value;
      return findings;
    },
    async run(): Promise<void> {
      await work();
      await settle();
    },
    finished: () => finished,
    ...leakCheck(contender),
  };
  Object.assign(window, { bench });
}
