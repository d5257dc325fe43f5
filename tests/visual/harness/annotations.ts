import type { StoryContext } from '@storybook/react';
import { commands } from 'vitest/browser';

const FACES = [400, 500, 600, 700].flatMap((weight) => [
  `${weight} 1em Inter`,
  `${weight} 1em "JetBrains Mono"`,
]);

/** Runs before each story under test, so that its `play` already sees the right fonts and media features. */
export async function beforeEach({ parameters, globals }: StoryContext): Promise<void> {
  await Promise.all([
    ...FACES.map((face) => document.fonts.load(face)),
    commands.emulateMedia({
      colorScheme: globals.scheme,
      forcedColors: parameters.chromatic?.forcedColors ?? 'none',
      reducedMotion: parameters.chromatic?.prefersReducedMotion ?? 'no-preference',
    }),
  ]);
}
