/* global document */
// This runs in the browser, in stage.html. It plays the stories of a built Storybook, one after another.

const WINDOW = { width: '1200px', height: '900px' };
const TIMEOUT_MS = 120_000;

/** With `chromatic=true` the stories act as under test. Axe is off, since the visual tests run it. */
const PREVIEW_URL = '/iframe.html?chromatic=true&globals=a11y.manual:!true';

const iframe = /** @type {HTMLIFrameElement} */ (document.querySelector('iframe'));

export async function loadPreview() {
  await new Promise((resolve) => {
    iframe.addEventListener('load', resolve, { once: true });
    iframe.src = PREVIEW_URL;
  });
  await iframe.contentWindow.__STORYBOOK_PREVIEW__.ready();
  const faces = [...iframe.contentDocument.fonts].filter(({ family }) => /Inter|JetBrains/.test(family));
  await Promise.all(faces.map((face) => face.load()));
}

/** @param {string} storyId @param {boolean} hasPlay @returns {Promise<string[]>} what went wrong */
function render(storyId, hasPlay) {
  const channel = iframe.contentWindow.__STORYBOOK_ADDONS_CHANNEL__;
  /** @type {string[]} */
  const errors = [];
  let hasPlayed = false;
  return new Promise((resolve) => {
    const listeners = Object.entries({
      storyRenderPhaseChanged: ({ newPhase }) => (hasPlayed ||= newPhase === 'played'),
      playFunctionThrewException: ({ message }) => errors.push(message),
      storyThrewException: ({ message }) => errors.push(message),
      storyErrored: ({ description }) => errors.push(description),
      unhandledErrorsWhilePlaying: (thrown) => errors.push(...thrown.map(({ message }) => message)),
      storyFinished: (finished) => {
        if (finished.storyId !== storyId) return;
        if (finished.status !== 'success' && errors.length === 0) errors.push('The story failed.');
        if (hasPlay && !hasPlayed && errors.length === 0) errors.push('Its `play` function did not run.');
        finish();
      },
    });
    const timer = setTimeout(() => {
      errors.push(`The story did not finish in ${TIMEOUT_MS / 1000} s.`);
      finish();
    }, TIMEOUT_MS);
    function finish() {
      clearTimeout(timer);
      for (const [event, listener] of listeners) channel.off(event, listener);
      resolve(errors);
    }
    for (const [event, listener] of listeners) channel.on(event, listener);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** @param {string} storyId @returns {Promise<{ skipped?: true, errors: string[] }>} */
export async function play(storyId) {
  const { parameters, storyGlobals, playFunction } =
    await iframe.contentWindow.__STORYBOOK_PREVIEW__.loadStory({
      storyId,
    });
  // Only Chromium can be told to force colours or to reduce motion.
  if (parameters.chromatic?.forcedColors || parameters.chromatic?.prefersReducedMotion) {
    return { skipped: true, errors: [] };
  }
  Object.assign(iframe.style, parameters.viewport.options[storyGlobals.viewport?.value]?.styles ?? WINDOW);
  iframe.contentWindow.focus();
  return { errors: await render(storyId, Boolean(playFunction)) };
}

/** Brings the whole story into view, at rest, and says where it is. @param {string} scheme */
export async function pose(scheme) {
  const page = iframe.contentDocument;
  page.documentElement.dataset.tcScheme = scheme;
  await page.fonts.ready;
  for (const animation of page.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
  iframe.contentWindow.scrollTo(0, 0);
  // A story may have no frame to show: it threw, say, and Storybook shows the error instead.
  const frame = page.querySelector('.story-frame');
  const subject = frame?.offsetHeight ? frame : iframe;
  iframe.style.height = `${Math.max(iframe.clientHeight, Math.ceil(subject.getBoundingClientRect().bottom))}px`;
  const { x, y, width, height } = subject.getBoundingClientRect();
  return { x: Math.floor(x), y: Math.floor(y), width: Math.floor(width), height: Math.ceil(height) };
}
