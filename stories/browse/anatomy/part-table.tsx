import type { ReactElement } from 'react';
import { Attributes, Classes, Tokens } from './names';
import { CONTAINERS, PARTS } from './parts';
import '../browse.css';
import './anatomy.css';

/** Every public class and data attribute. */
const COLUMNS = ['Classes', 'Data attributes', 'Main tokens'];

export function PartTable(): ReactElement {
  return (
    <div className="browse anatomy-scroll" role="group" aria-label="Styling hooks" tabIndex={0}>
      <table className="anatomy-table">
        <thead>
          <tr>
            {['Component', ...COLUMNS].map((heading) => (
              <th key={heading} scope="col" className="browse-label">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...PARTS, ...CONTAINERS].map((part) => (
            <tr key={part.name}>
              <th scope="row">{part.name}</th>
              {[Classes, Attributes, Tokens].map((Names, column) => (
                <td key={column} data-names={COLUMNS[column]}>
                  <Names part={part} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
