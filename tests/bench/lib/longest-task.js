/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args?: { name?: string } }} TraceEvent */

/** The processor time of the longest task on a page's main thread, in milliseconds. @param {TraceEvent[]} events */
function longestTask(events) {
  /** @param {TraceEvent} event */
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const longest = events
    .filter((event) => event.name.endsWith('RunTask') && mainThreads.has(threadOf(event)))
    .reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
  if (longest === 0) throw new Error('The trace has no task with a processor time.');
  return longest / 1000;
}

/**
 * Traces the page's tasks during `work`.
 * @template Outcome
 * @param {import('playwright').Page} page @param {() => Promise<Outcome>} work
 */
export async function traceTasks(page, work) {
  const browser = /** @type {import('playwright').Browser} */ (page.context().browser());
  // The trace belongs to the browser and not to the page, so that it can be ended after the page has closed.
  await browser.startTracing(undefined, { categories: ['toplevel'] });
  const outcome = await work().catch(async (error) => {
    await browser.stopTracing();
    throw error;
  });
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return { outcome, longestTaskMs: longestTask(traceEvents) };
}
