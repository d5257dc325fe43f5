import type { ReactElement } from 'react';
import { figure, NAMES, type Results, type Spread, type Timing } from './results';
import './performance.css';

interface Bar {
  contender: string;
  value: number;
  range?: Spread;
  note?: string;
}

interface Panel {
  title: string;
  unit: string;
  bars: Bar[];
}

const SIZES = { card: 'The card', runtime: 'The card and its runtime' };

function noteOn({ shareShown, cardsRendered }: Timing): string | undefined {
  if (shareShown === 0) return 'shows nothing until the end';
  if (shareShown !== undefined) return `shows ${shareShown === 1 ? 'all' : `${figure(shareShown * 100)}%`}`;
  if (cardsRendered === undefined) return undefined;
  return cardsRendered === 1 ? '1 card renders' : `${figure(cardsRendered)} cards render`;
}

function panelsOf({ sizes, timings }: Results): Panel[] {
  const weights = Object.entries(SIZES).map(([part, title]) => ({
    title,
    unit: 'kB gzipped',
    bars: Object.entries(sizes[part] ?? {}).map(([contender, { upFront, onDemand }]) => ({
      contender,
      value: upFront / 1000,
      note: onDemand > 0 ? `${figure(onDemand / 1000)} more on demand` : undefined,
    })),
  }));
  const times = Object.values(timings).map(({ title, by }) => ({
    title,
    unit: 'ms',
    bars: Object.entries(by).map(([contender, timing]) => ({
      contender,
      value: timing.ms.median,
      range: timing.ms,
      note: noteOn(timing),
    })),
  }));
  // Work that no peer ran only serves a ratio in the table of targets.
  return [...weights, ...times.filter(({ bars }) => bars.length > 2)];
}

function PanelView({ title, unit, bars }: Panel): ReactElement {
  const longest = Math.max(...bars.map(({ value, range }) => range?.max ?? value));
  const share = (value: number): string => `${(100 * value) / longest}%`;
  return (
    <figure className="performance-panel">
      <figcaption>
        {title} <span>{unit}</span>
      </figcaption>
      <dl>
        {bars.map(({ contender, value, range, note }) => (
          <div key={contender} data-contender={contender}>
            <dt>
              {NAMES[contender]} {note && <small>{note}</small>}
            </dt>
            <dd className="performance-value">
              {range && (
                <small>
                  {figure(range.min)}–{figure(range.max)}
                </small>
              )}{' '}
              {figure(value)}
            </dd>
            <dd className="performance-track" aria-hidden>
              {range && <span className="performance-slowest" style={{ width: share(range.max) }} />}
              <span style={{ width: share(value) }} />
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}

/** A panel of bars for each size and each piece of work, on a linear scale of its own. */
export function Chart({ results }: { results: Results }): ReactElement {
  return (
    <div className="performance-chart">
      {panelsOf(results).map((panel) => (
        <PanelView key={panel.title} {...panel} />
      ))}
    </div>
  );
}
