import { STORY_RENDER_PHASE_CHANGED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const READER_EVENTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'];
const SETTLING_MS = 5000;

/**
 * Keeps the heading that the address names at the top while the examples above it load and grow, until the
 * reader takes over. Storybook scrolls only once, and too early. Gives a function that stops it.
 */
export function landOnHeading(): () => void {
  const observer = new ResizeObserver(() => {
    // Another site may embed this page, and its address is then not ours to read.
    const { hash } = window.frameElement ? window.parent.location : window.location;
    const [id = ''] = hash.slice(1).split('&');
    document.getElementById(decodeURIComponent(id))?.scrollIntoView({ behavior: 'instant' });
  });
  const channel = addons.getChannel();
  let timer = setTimeout(stop, SETTLING_MS);

  // On a slow device the examples take longer, so the time counts from the last sign of one.
  function waitLonger(): void {
    clearTimeout(timer);
    timer = setTimeout(stop, SETTLING_MS);
  }

  function stop(): void {
    observer.disconnect();
    clearTimeout(timer);
    channel.off(STORY_RENDER_PHASE_CHANGED, waitLonger);
    for (const type of READER_EVENTS) window.removeEventListener(type, stop);
  }

  channel.on(STORY_RENDER_PHASE_CHANGED, waitLonger);
  observer.observe(document.querySelector('.sbdocs-content') ?? document.body);
  for (const type of READER_EVENTS) window.addEventListener(type, stop, { passive: true });
  return stop;
}
