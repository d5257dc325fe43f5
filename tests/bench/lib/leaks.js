import { openTab } from './browser.js';

const CONVERSATIONS = 200;
/** The planted leak holds 3 MB. */
const LEAST_PLANTED = { bytes: 2.5e6, timers: 1, listeners: 1, objectUrls: 1 };

/** What running and resetting conversations leaves behind. @param {import('playwright').Browser} browser @param {string} origin */
export async function measureLeaks(browser, origin) {
  const tab = await openTab(browser, `${origin}/toolcards/`);
  await tab.call('begin', 'leaks', { size: CONVERSATIONS });

  /** @returns {Promise<typeof LEAST_PLANTED & { nodes: number }>} */
  async function afterNextStep() {
    await tab.call('prepare');
    const held = await tab.call('run');
    const bytes = await tab.heap();
    const { jsEventListeners, nodes } = await tab.session.send('Memory.getDOMCounters');
    return { ...held, bytes, listeners: jsEventListeners, nodes };
  }

  const start = await afterNextStep();
  const end = await afterNextStep();
  const planted = await afterNextStep();
  await tab.close();

  for (const key of /** @type {(keyof typeof LEAST_PLANTED)[]} */ (Object.keys(LEAST_PLANTED))) {
    if (planted[key] - end[key] < LEAST_PLANTED[key])
      throw new Error(
        `The count of ${key} went from ${end[key]} to ${planted[key]}, and so missed a planted leak.`,
      );
  }
  return {
    conversations: CONVERSATIONS,
    bytes: end.bytes - start.bytes,
    timers: end.timers,
    objectUrls: end.objectUrls,
    listeners: end.listeners - start.listeners,
    nodes: end.nodes - start.nodes,
  };
}
