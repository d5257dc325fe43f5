import type { StoryContext } from '@storybook/react';
import axe from 'axe-core';
import { afterEach, inject, type ExpectStatic } from 'vitest';
import { commands, page } from 'vitest/browser';
import { applyScheme, type Scheme } from '../../../.storybook/scheme';
import { shotName } from '../../../scripts/lib/shot-name.js';
import type { Media } from '../../support/browser-commands';
import { mediaOf } from './annotations';
import { fitFrame } from './fit-frame';

declare module 'vitest' {
  interface ProvidedContext {
    comparesPixels: boolean;
  }
  interface TaskMeta {
    storyId?: string;
  }
  interface TestContext {
    story: Pick<StoryContext, 'parameters'>;
  }
}

/** The story has passed all of axe in light. These are the rules that another scheme can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectLegible(expect: ExpectStatic): Promise<void> {
  const { violations } = await axe.run(document.body, { runOnly: COLOUR_RULES, resultTypes: ['violations'] });
  const faults = violations.flatMap(({ nodes }) =>
    nodes.map((node) => `${node.html}\n${node.failureSummary}`),
  );
  expect(faults, 'axe, in the dark scheme').toEqual([]);
}

async function turnDark(media: Media): Promise<void> {
  applyScheme('dark');
  await commands.emulateMedia(media);
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSTransition) animation.finish();
  }
}

// A scheme is CSS alone, so a story plays once, in light, and is then switched as the toolbar would.
afterEach(async ({ task, story, expect, onTestFinished }) => {
  const { storyId } = task.meta;
  // A story whose `play` or axe check failed must not become a baseline.
  if (!storyId || task.result?.state === 'fail') return;

  const comparesPixels = inject('comparesPixels');
  const shrink = comparesPixels && (await fitFrame(storyId));
  if (shrink) onTestFinished(shrink);
  const frame = page.getByTestId('story-frame');
  async function shoot(scheme: Scheme): Promise<void> {
    if (!comparesPixels) return;
    // Soft, so that the report shows both schemes. The hook's timeout bounds it: Vitest never clears the
    // matcher's own timer, which would delay its exit.
    await expect.soft(frame).toMatchScreenshot(`${scheme}/${shotName(storyId!)}`, { timeout: 0 });
  }

  await shoot('light');
  await turnDark(mediaOf(story.parameters, 'dark'));
  await expectLegible(expect);
  await shoot('dark');
});
