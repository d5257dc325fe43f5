import { openTab } from './browser.js';

const WARM_UP = 10;
const CONVERSATIONS = 200;

/** What running and resetting conversations leaves behind. @param {import('playwright').Browser} browser @param {string} origin */
export async function measureLeaks(browser, origin) {
  const tab = await openTab(browser, `${origin}/toolcards/`);

  /** @param {number} conversations */
  async function after(conversations) {
    const timers = await tab.call('converse', conversations);
    const bytes = await tab.heap();
    const { jsEventListeners, nodes } = await tab.session.send('Memory.getDOMCounters');
    return { timers, bytes, listeners: jsEventListeners, nodes };
  }

  const start = await after(WARM_UP);
  const end = await after(CONVERSATIONS);
  await tab.close();
  return {
    bytes: end.bytes - start.bytes,
    timers: end.timers,
    listeners: end.listeners - start.listeners,
    nodes: end.nodes - start.nodes,
  };
}
