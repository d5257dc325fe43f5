import { writeFile } from 'node:fs/promises';

/**
 * @typedef {object} Sample
 * @property {number} ms
 * @property {number} styleMs
 * @property {number} layoutMs
 * @property {number} bytes what the work left on the heap
 * @property {number} [cardsRendered]
 * @property {number} [shareShown]
 */

/**
 * Runs one piece of work once.
 * @param {import('./browser.js').Tab} tab @param {import('./plan.js').Work} work
 * @param {string} [profile] where to write a CPU profile of each timed step, and a screenshot, less the ending
 * @returns {Promise<Sample>}
 */
export async function sample(tab, { scenario, size, warmUp, piecesPerFrame }, profile) {
  await tab.call('warmUp', scenario, { size: warmUp, piecesPerFrame });
  await tab.call('begin', scenario, { size, piecesPerFrame });
  if (profile) {
    await tab.session.send('Profiler.enable');
    await tab.session.send('Profiler.setSamplingInterval', { interval: 100 });
  }

  const spent = { ms: 0, styleMs: 0, layoutMs: 0 };
  let findings = await tab.call('prepare');
  const heapBefore = await tab.heap();
  for (let step = 1; !findings; step++) {
    if (profile) await tab.session.send('Profiler.start');
    const before = await tab.clock();
    await tab.call('run');
    const after = await tab.clock();
    for (const key of /** @type {const} */ (['ms', 'styleMs', 'layoutMs']))
      spent[key] += after[key] - before[key];
    if (profile) {
      const stopped = await tab.session.send('Profiler.stop');
      await writeFile(`${profile}-${step}.cpuprofile`, JSON.stringify(stopped.profile));
    }
    findings = await tab.call('prepare');
  }
  const bytes = (await tab.heap()) - heapBefore;
  if (profile) await tab.page.screenshot({ path: `${profile}.png` });

  const { repeats = 1, ...seen } = findings;
  return {
    ms: spent.ms / repeats,
    styleMs: spent.styleMs / repeats,
    layoutMs: spent.layoutMs / repeats,
    bytes,
    ...seen,
  };
}
