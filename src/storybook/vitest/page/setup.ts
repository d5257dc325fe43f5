import { afterEach, inject } from 'vitest';
import { shootEachScheme, turnTo } from './each-scheme';
import type { A11yParameters } from './find-faults';

declare module 'vitest' {
  interface ProvidedContext {
    toolcardsDark: boolean;
  }
}

afterEach(async (context) => {
  // A team's toolbar may start in dark.
  await turnTo('light');
  // Storybook keeps the team's preview here.
  const preview = Reflect.get(globalThis, 'globalProjectAnnotations') as
    | { parameters?: { a11y?: A11yParameters } }
    | undefined;
  await shootEachScheme(context, '.tc-story', {
    a11y: preview?.parameters?.a11y,
    dark: inject('toolcardsDark'),
  });
});
