/** @typedef {{ name: string, pid: number, tid: number, tdur?: number, args?: { name?: string } }} TraceEvent */

/**
 * Starts a trace of the page's tasks. The function that it returns ends the trace, and gives the processor time
 * of the main thread's longest task in milliseconds.
 * @param {import('playwright').Page} page
 */
export async function traceTasks(page) {
  const browser = /** @type {import('playwright').Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ['toplevel'] });
  return async () => {
    /** @type {TraceEvent[]} */
    const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
    /** @param {TraceEvent} event */
    const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
    const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
    const longest = events
      .filter((event) => event.name.endsWith('RunTask') && mainThreads.has(threadOf(event)))
      .reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0);
    if (longest === 0) throw new Error('The trace has no task with a processor time.');
    return longest / 1000;
  };
}
