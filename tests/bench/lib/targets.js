import { PEERS } from './plan.js';

/**
 * @typedef {object} Figures
 * @property {Awaited<ReturnType<typeof import('./timings.js').measureTimings>>} timings
 * @property {Awaited<ReturnType<typeof import('./sizes.js').measureSizes>>} [sizes]
 * @property {Awaited<ReturnType<typeof import('./leaks.js').measureLeaks>>} [leaks]
 */

const HOLDS = {
  '≤': (/** @type {number} */ value, /** @type {number} */ limit) => value <= limit,
  '≥': (/** @type {number} */ value, /** @type {number} */ limit) => value >= limit,
  '>': (/** @type {number} */ value, /** @type {number} */ limit) => value > limit,
};

/** Each target that the figures bear on, and whether it is met. @param {Figures} figures */
export function judge({ timings, sizes, leaks }) {
  /** @param {string} id */
  const ours = (id) => timings[id]?.by.toolcards;
  /** @param {string} id */
  const ms = (id, name = 'toolcards') => timings[id]?.by[name]?.ms.median;
  /** @param {string} id */
  const overFloor = (id) => ms(id) / ms(id, 'floor');
  /** @param {string} part */
  const kB = (part) => Number(sizes?.[part].toolcards?.upFront) / 1000;

  /** A peer that showed nothing of the value did not do the work. @param {string} id */
  function leadOverPeers(id) {
    const rivals = PEERS.filter((name) => timings[id]?.by[name] && timings[id].by[name].shareShown !== 0);
    return rivals.length > 0 ? Math.min(...rivals.map((name) => ms(id, name))) / ms(id) : NaN;
  }

  /** @typedef {[work: string, value: number | undefined, sign: keyof typeof HOLDS, limit: number, unit: string]} Row */

  /** @param {string} id @param {number} lead @returns {Row[]} */
  const againstBoth = (id, lead) => [
    [timings[id]?.title, overFloor(id), '≤', 1.5, '× the floor'],
    [timings[id]?.title, leadOverPeers(id), '≥', lead, '× as fast as the best peer'],
  ];

  /** The browser's own work grows with the page, and the floor shows by how much. @param {string} small @param {string} large */
  function floorGrowth(small, large) {
    const growth = ms(large, 'floor') / ms(small, 'floor');
    return growth ? ` (the floor: ${growth.toFixed(1)})` : '';
  }

  /** @param {string} what @param {string} small @param {string} large @returns {Row[]} */
  const scaling = (what, small, large) => [
    [`Ten times the ${what}`, ms(large) / ms(small), '≤', 12, `× the time${floorGrowth(small, large)}`],
    [
      `Ten times the ${what}`,
      Number(ours(large)?.bytes) / Number(ours(small)?.bytes),
      '≤',
      12,
      '× the memory',
    ],
  ];

  const leakCheck = '200 conversations run and reset';
  /** @type {Row[]} */
  const rows = [
    ['ToolCallCard', kB('card'), '≤', 38, 'kB'],
    ['With provider, hook, view and transport', kB('runtime'), '≤', 76, 'kB'],
    ['StatusBadge', kB('badge'), '≤', 7.5, 'kB'],
    ['styles.css', kB('styles'), '≤', 12, 'kB'],
    [timings.mount?.title, overFloor('mount'), '≤', 2, '× the floor'],
    [timings.mount?.title, leadOverPeers('mount'), '>', 1, '× as fast as the best peer'],
    [timings.change?.title, ours('change')?.cardsRendered, '≤', 1, 'card rendered'],
    [timings.change?.title, overFloor('change'), '≤', 1.5, '× the floor'],
    [timings.text?.title, ours('text')?.cardsRendered, '≤', 0, 'cards rendered'],
    ...againstBoth('open', 8),
    ...againstBoth('open-text', 8),
    [timings['open-10x']?.title, ms('open-10x') / ms('open'), '≤', 2, '× the time for 1 MB'],
    ...againstBoth('args', 5),
    ...scaling('arguments', 'args-1x', 'args-10x'),
    ...scaling('cards', 'mount', 'mount-10x'),
    ...scaling('messages', 'messages', 'messages-10x'),
    [leakCheck, Number(leaks?.bytes) / 1e6, '≤', 2, 'MB more heap'],
    [leakCheck, leaks?.timers, '≤', 0, 'timers left'],
    [leakCheck, leaks?.listeners, '≤', 0, 'listeners left'],
  ];

  return rows.flatMap(([work, value = NaN, sign, limit, unit]) =>
    Number.isNaN(value)
      ? []
      : { work, value: Number(value.toFixed(2)), sign, limit, unit, met: HOLDS[sign](value, limit) },
  );
}
