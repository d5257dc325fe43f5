import type { Parameters, StoryContext } from '@storybook/react';
import { commands } from 'vitest/browser';
import type { Scheme } from '../../../.storybook/scheme';
import type { Media } from '../../support/browser-commands';

const FACES = [400, 500, 600, 700].flatMap((weight) => [
  `${weight} 1em Inter`,
  `${weight} 1em "JetBrains Mono"`,
]);

/** The axe report describes each element that fails, and not the thousands that pass. */
export const parameters = { a11y: { options: { resultTypes: ['violations'] } } };

export function mediaOf({ chromatic }: Parameters, colorScheme: Scheme): Media {
  return {
    colorScheme,
    forcedColors: chromatic?.forcedColors ?? 'none',
    reducedMotion: chromatic?.prefersReducedMotion ?? 'no-preference',
  };
}

/** Runs before each story under test, so that its `play` already sees the right fonts and media features. */
export async function beforeEach({ parameters, globals }: StoryContext): Promise<void> {
  await Promise.all([
    ...FACES.map((face) => document.fonts.load(face)),
    commands.emulateMedia(mediaOf(parameters, globals.scheme)),
  ]);
}
