import type { StoryContext } from '@storybook/react';
import { commands } from 'vitest/browser';

/** The axe report describes each element that fails, and not the thousands that pass. */
export const parameters = { a11y: { options: { resultTypes: ['violations'] } } };

/** Gives a story the media features that it asks of Chromatic, before its `play` runs. */
export function beforeEach({ parameters: { chromatic }, globals }: StoryContext): Promise<void> {
  return commands.emulateMedia({
    colorScheme: globals.scheme,
    forcedColors: chromatic?.forcedColors ?? 'none',
    reducedMotion: chromatic?.prefersReducedMotion ?? 'no-preference',
  });
}
