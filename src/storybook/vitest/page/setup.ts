import { afterEach, inject } from 'vitest';
import { shootEachScheme, turnTo } from './each-scheme';

declare module 'vitest' {
  interface ProvidedContext {
    toolcardsDark: boolean;
  }
}

afterEach(async (context) => {
  // A team's toolbar may start in dark.
  await turnTo('light');
  await shootEachScheme(context, '.tc-story', { dark: inject('toolcardsDark') });
});
