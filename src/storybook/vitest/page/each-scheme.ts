import type { TestContext } from 'vitest';
import { commands, page } from 'vitest/browser';
import type { Scheme } from '../settled';
import { shotName } from '../shot-name';
import { COLOUR_RULES, findFaults, type A11yParameters } from './find-faults';
import { finishAnimations, fitFrame } from './fit-frame';

interface ShotOptions {
  a11y?: A11yParameters;
  dark?: boolean;
  comparesPixels?: boolean;
  /** Something else has checked the light scheme. */
  hasPassedAxe?: boolean;
}

export async function turnTo(scheme: Scheme): Promise<void> {
  document.documentElement.dataset.tcScheme = scheme;
  await commands.setColorScheme(scheme);
  finishAnimations();
}

/**
 * Checks the story that a test has just played with axe, and compares the element that `selector` finds with its
 * baselines. A scheme is CSS alone, so the story plays once, in light, and is then switched as the toolbar would.
 */
export async function shootEachScheme(
  { task, expect, onTestFinished }: TestContext,
  selector: string,
  { a11y, dark = true, comparesPixels = true, hasPassedAxe = false }: ShotOptions,
): Promise<void> {
  // A story whose `play` failed must not become a baseline.
  if (task.result?.state === 'fail' || task.result?.state === 'skip') return;
  const { storyId: id = '' } = task.meta as { storyId?: string };
  if (!id) throw new Error('Storybook did not say which story this test ran, so it has no screenshot.');
  const frame = document.querySelector<HTMLElement>(selector);
  if (!frame) throw new Error(`${id} drew no ${selector}.`);
  frame.dataset.testid = 'story-frame';

  const { innerHeight } = window;
  onTestFinished(async () => {
    // The window is tall only while it has to be, since each frame that Chromium draws costs by its area.
    if (window.innerHeight !== innerHeight) await commands.setWindowHeight(innerHeight);
    await turnTo('light');
  });
  await fitFrame(frame);

  async function expectAccessible(scheme: Scheme, rules?: string[]): Promise<void> {
    const faults = await findFaults(a11y, rules);
    if (faults.length > 0) throw new Error(`axe, in the ${scheme} scheme:\n\n${faults.join('\n\n')}`);
  }

  async function shoot(scheme: Scheme): Promise<void> {
    if (!comparesPixels) return;
    // Soft, so that the report shows both schemes. The hook's timeout bounds it: Vitest never clears the
    // matcher's own timer, which would delay its exit.
    await expect
      .soft(page.getByTestId('story-frame'))
      .toMatchScreenshot(`${scheme}/${shotName(id)}`, { timeout: 0 });
  }

  if (!hasPassedAxe) await expectAccessible('light');
  await shoot('light');
  if (!dark) return;
  await turnTo('dark');
  await expectAccessible('dark', COLOUR_RULES);
  await shoot('dark');
}
