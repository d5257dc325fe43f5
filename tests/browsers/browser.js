/**
 * What the stories need of a browser.
 * @typedef {object} Browser
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<unknown>} evaluate Gives what the expression resolves to in the page.
 * @property {(box: { x: number, y: number, width: number, height: number }) => Promise<Uint8Array>} screenshot
 * @property {() => Promise<void>} close
 */

/** Room for a story's 1200 × 900 px and a scroll bar. */
export const WINDOW = { width: 1280, height: 1000 };

/** The language and time zone of the baselines. @param {string} home an empty folder for the browser's own files */
export function environment(home) {
  return { ...process.env, HOME: home, LANG: 'en_US.UTF-8', TZ: 'UTC' };
}
