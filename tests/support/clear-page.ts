import { beforeEach } from 'vitest';
import { commands } from 'vitest/browser';
import { cleanup } from 'vitest-browser-react/pure';

beforeEach(async () => {
  // The library does this itself only in the first file that shares the page.
  await cleanup();
  // The pointer stays where the last test left it, and would hover what the next one draws.
  await commands.parkPointer();
});
