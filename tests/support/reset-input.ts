import { beforeEach } from 'vitest';
import { commands } from 'vitest/browser';

/** Tab starts from wherever the focus last was, even in an element or a frame that has gone. */
function startTabAtTop() {
  document.body.tabIndex = -1;
  document.body.focus();
  document.body.removeAttribute('tabindex');
  scrollTo(0, 0);
}

// The keyboard and the pointer belong to the browser, so they outlast a test.
beforeEach(async () => {
  startTabAtTop();
  // The pointer stays where the last test left it, and would hover what the next one draws.
  await commands.parkPointer();
});
