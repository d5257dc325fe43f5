import { parseArgs } from 'node:util';
import { CHECKS, CONTENDERS, WORK } from './plan.js';

const SCENARIOS = [...Object.keys(WORK), ...CHECKS];

export const HELP = `npm run bench -- [options]
  --contenders a,b  ${CONTENDERS.join(', ')}
  --scenarios a,b   ${SCENARIOS.join(', ')}
                    (a name without -small or -large runs both)
  --rounds n        how often each is timed (3; a peer that is far behind is timed once)
  --profile         builds unminified, and writes CPU profiles and screenshots beside the JSON
  --out file        where the JSON goes (reports/bench/results.json)
  --publish         also writes a full run to the Storybook's Performance page`;

/** @param {string | undefined} list @param {string[]} known @param {string} kind */
function choose(list, known, kind) {
  const names =
    list
      ?.split(',')
      .flatMap((name) => (known.includes(`${name}-small`) ? [`${name}-small`, `${name}-large`] : name)) ??
    known;
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(', ')}.`);
  return known.filter((name) => names.includes(name));
}

export function readOptions() {
  const { values } = parseArgs({
    options: {
      contenders: { type: 'string' },
      scenarios: { type: 'string' },
      rounds: { type: 'string' },
      profile: { type: 'boolean', default: false },
      out: { type: 'string', default: 'reports/bench/results.json' },
      publish: { type: 'boolean', default: false },
      help: { type: 'boolean', default: false },
    },
  });
  const rounds = Number(values.rounds ?? (values.profile ? 1 : 3));
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new Error(`--rounds takes a whole number above 0, not "${values.rounds}".`);
  }
  if (values.publish && (values.contenders || values.scenarios || values.profile)) {
    throw new Error('--publish needs a full run, so leave out --contenders, --scenarios and --profile.');
  }
  return {
    ...values,
    rounds,
    contenders: choose(values.contenders, CONTENDERS, 'contender'),
    scenarios: choose(values.scenarios, SCENARIOS, 'scenario'),
  };
}
