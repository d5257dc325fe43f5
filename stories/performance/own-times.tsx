import type { ReactElement } from 'react';
import { figure, isContest, range, share, type Results } from './results';
import './performance.css';

/** The times of the work that only toolcards runs. */
export function OwnTimes({ results }: { results: Results }): ReactElement {
  const rows = Object.values(results.timings).flatMap((work) =>
    work.by.toolcards && !isContest(work) ? { title: work.title, ...work.by.toolcards } : [],
  );
  return (
    <table className="performance-table">
      <thead>
        <tr>
          <th scope="col">Work</th>
          <th scope="col">Time in ms</th>
          <th scope="col">Longest task in ms</th>
          <th scope="col">Drawn</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ title, ms, longestTaskMs, shareShown }) => (
          <tr key={title}>
            <th scope="row">{title}</th>
            <td>
              <b>{figure(ms.median)}</b> {ms.min < ms.max && `(${range(ms)})`}
            </td>
            <td>{longestTaskMs !== undefined && figure(longestTaskMs)}</td>
            <td>{shareShown !== undefined && share(shareShown)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
