import { join } from 'node:path';
import { openTab } from './browser.js';
import { PEERS, WORK } from './plan.js';
import { sample } from './sample.js';
import { spread } from './spread.js';

/** @typedef {import('./sample.js').Sample} Sample */
/** @typedef {Record<string, { title: string, by: Record<string, ReturnType<typeof summarise>> }>} Timings */

/** A peer that takes this many times as long as toolcards is not run again, since no noise is that large. */
export const FAR_BEHIND = 4;

/** @param {Sample[]} samples */
function summarise(samples) {
  /** @param {keyof Sample} key */
  const of = (key) => (key in samples[0] ? spread(samples.map((each) => Number(each[key]))) : undefined);
  return {
    ms: spread(samples.map(({ ms }) => ms)),
    onScreenMs: of('onScreenMs'),
    longestTaskMs: of('longestTaskMs')?.median,
    runs: samples.length,
    styleMs: of('styleMs')?.median,
    layoutMs: of('layoutMs')?.median,
    bytes: of('bytes')?.median,
    cardsRendered: of('cardsRendered')?.max,
    shareShown: of('shareShown')?.median,
  };
}

/** @param {Sample | undefined} peer @param {Sample | undefined} ours */
function isFarBehind(peer, ours) {
  if (!peer || !ours) return false;
  return (
    peer.ms > FAR_BEHIND * ours.ms && (peer.onScreenMs ?? Infinity) > FAR_BEHIND * (ours.onScreenMs ?? 0)
  );
}

/**
 * Times each piece of work for each contender. They take turns, and a different one starts each round.
 * @param {import('playwright').Browser} browser @param {string} origin
 * @param {{ scenarios: string[], contenders: string[], rounds: number, profileFolder?: string }} options
 */
export async function measureTimings(browser, origin, { scenarios, contenders, rounds, profileFolder }) {
  /** @type {Timings} */
  const timings = {};
  for (const [id, work] of Object.entries(WORK).filter(([id]) => scenarios.includes(id))) {
    const names = contenders.filter((name) => work.by.includes(name));
    if (names.length === 0) continue;
    /** @type {Record<string, Sample[]>} */
    const samples = Object.fromEntries(names.map((name) => [name, []]));
    const started = performance.now();
    for (let round = 0; round < rounds; round++) {
      for (let turn = 0; turn < names.length; turn++) {
        const name = names[(round + turn) % names.length];
        if (PEERS.includes(name) && isFarBehind(samples[name][0], samples.toolcards?.[0])) continue;
        const tab = await openTab(browser, `${origin}/${name}/`);
        const profile = profileFolder && join(profileFolder, `${id}-${name}`);
        try {
          samples[name].push(await sample(tab, work, profile));
        } catch (cause) {
          if (profile) await tab.page.screenshot({ path: `${profile}.png` });
          throw new Error(`${name} failed "${work.title}".`, { cause });
        }
        await tab.close();
      }
    }
    console.log(`${work.title}: measured in ${Math.round((performance.now() - started) / 1000)} s`);
    const by = Object.fromEntries(names.map((name) => [name, summarise(samples[name])]));
    timings[id] = { title: work.title, by };
  }
  return timings;
}
