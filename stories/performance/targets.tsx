import type { ReactElement } from 'react';
import { NAMES, type Target } from './results';
import './performance.css';

export function Targets({ targets }: { targets: Target[] }): ReactElement {
  return (
    <table className="performance-table">
      <thead>
        <tr>
          <th scope="col">Work</th>
          <th scope="col">Measured</th>
          <th scope="col">Target</th>
          <th scope="col">Outcome</th>
        </tr>
      </thead>
      <tbody>
        {targets.map(({ work, value, sign, limit, unit, rival, met }, index) => (
          <tr key={work + unit}>
            {targets[index - 1]?.work !== work && (
              <th scope="row" rowSpan={targets.filter((target) => target.work === work).length}>
                {work}
              </th>
            )}
            <td>
              <b>{value}</b> {unit}
              {rival && ` (${NAMES[rival]})`}
            </td>
            <td className="performance-limit">{limit === 0 ? 0 : `${sign} ${limit}`}</td>
            <td data-met={met}>{met ? 'Met' : 'Missed'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
