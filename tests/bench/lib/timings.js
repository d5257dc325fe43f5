import { join } from 'node:path';
import { openTab } from './browser.js';
import { OURS, WORK } from './plan.js';
import { sample } from './sample.js';

/** @param {number[]} values */
export function spread(values) {
  const sorted = values.map((value) => Number(value.toPrecision(4))).sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, min: sorted[0], max: sorted[sorted.length - 1] };
}

/** @param {import('./sample.js').Sample[]} samples */
function summarise(samples) {
  /** @param {keyof import('./sample.js').Sample} key */
  const of = (key) => (key in samples[0] ? spread(samples.map((each) => Number(each[key]))) : undefined);
  return {
    ms: spread(samples.map(({ ms }) => ms)),
    runs: samples.length,
    styleMs: of('styleMs')?.median,
    layoutMs: of('layoutMs')?.median,
    bytes: of('bytes')?.median,
    cardsRendered: of('cardsRendered')?.max,
    shareShown: of('shareShown')?.median,
  };
}

/**
 * Times each piece of work for each contender. They take turns, and a different one starts each round.
 * @param {import('playwright').Browser} browser @param {string} origin
 * @param {{ scenarios: string[], contenders: string[], rounds: number, profileFolder?: string }} options
 */
export async function measureTimings(browser, origin, { scenarios, contenders, rounds, profileFolder }) {
  /** @type {Record<string, { title: string, by: Record<string, ReturnType<typeof summarise>> }>} */
  const timings = {};
  for (const [id, work] of Object.entries(WORK).filter(([id]) => scenarios.includes(id))) {
    const names = contenders.filter((name) => !work.withoutPeers || OURS.includes(name));
    if (names.length === 0) continue;
    /** @type {import('./sample.js').Sample[][]} */
    const samples = names.map(() => []);
    const started = performance.now();
    for (let round = 0; round < rounds; round++) {
      for (let turn = 0; turn < names.length; turn++) {
        const index = (round + turn) % names.length;
        const name = names[index];
        // Peers and tenfold inputs get fewer rounds: they are slow, and their results are not close.
        if (round % 2 === 1 && (!OURS.includes(name) || id.endsWith('-10x'))) continue;
        const tab = await openTab(browser, `${origin}/${name}/`);
        try {
          samples[index].push(await sample(tab, work, profileFolder && join(profileFolder, `${id}-${name}`)));
        } catch (cause) {
          throw new Error(`${name} failed "${work.title}".`, { cause });
        }
        await tab.close();
      }
    }
    console.log(`${work.title}: measured in ${Math.round((performance.now() - started) / 1000)} s`);
    const by = Object.fromEntries(names.map((name, index) => [name, summarise(samples[index])]));
    timings[id] = { title: work.title, by };
  }
  return timings;
}
