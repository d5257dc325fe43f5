import type { ReactElement } from 'react';
import type { Part } from './parts';

export function Classes({ part }: { part: Part }): ReactElement {
  return (
    <ul className="anatomy-names">
      {part.classes.map((name) => (
        <li key={name}>
          <code>.{name}</code>
        </li>
      ))}
    </ul>
  );
}

export function Attributes({ part }: { part: Part }): ReactElement {
  return (
    <ul className="anatomy-attributes">
      {part.attributes?.map(({ name, values, on }) => (
        <li key={name}>
          <code>{name}</code> {on && `on .${on}: `}
          {values}
        </li>
      )) ?? <li>None</li>}
    </ul>
  );
}

export function Tokens({ part }: { part: Part }): ReactElement {
  return (
    <ul className="anatomy-names">
      {part.tokens.map((name) => (
        <li key={name}>
          <code>--tc-{name}</code>
        </li>
      ))}
      {part.tokens.length === 0 && <li>None</li>}
    </ul>
  );
}
