import { beforeEach } from 'vitest';
import { commands } from 'vitest/browser';
import { cleanup } from 'vitest-browser-react/pure';

/** Tab starts from wherever the focus last was, even in an element or a frame that has gone. */
function startTabAtTop() {
  document.body.tabIndex = -1;
  document.body.focus();
  document.body.removeAttribute('tabindex');
  scrollTo(0, 0);
}

beforeEach(async () => {
  // vitest-browser-react cleans up by itself only in the first of the files that share a page.
  await cleanup();
  startTabAtTop();
  // The pointer stays where the last test left it, and would hover what the next one draws.
  await commands.parkPointer();
});
