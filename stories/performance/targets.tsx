import type { ReactElement } from 'react';
import type { Target } from './results';
import './performance.css';

export function Targets({ targets }: { targets: Target[] }): ReactElement {
  return (
    <table className="performance-targets">
      <thead>
        <tr>
          <th scope="col">Work</th>
          <th scope="col">Measured</th>
          <th scope="col">Target</th>
          <th scope="col">Outcome</th>
        </tr>
      </thead>
      <tbody>
        {targets.map(({ work, value, sign, limit, unit, met }, index) => (
          <tr key={work + unit}>
            {targets[index - 1]?.work !== work && (
              <th scope="row" rowSpan={targets.filter((target) => target.work === work).length}>
                {work}
              </th>
            )}
            <td>
              <b>{value}</b> {unit}
            </td>
            <td>{limit === 0 ? 0 : `${sign} ${limit}`}</td>
            <td data-met={met}>{met ? 'Met' : 'Missed'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
