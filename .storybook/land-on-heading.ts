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
  const timer = setTimeout(stop, SETTLING_MS);

  function stop(): void {
    observer.disconnect();
    clearTimeout(timer);
    for (const type of READER_EVENTS) window.removeEventListener(type, stop);
  }

  observer.observe(document.querySelector('.sbdocs-content') ?? document.body);
  for (const type of READER_EVENTS) window.addEventListener(type, stop, { passive: true });
  return stop;
}
