import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { ApprovalBar, StatusBadge, ToolCardTheme } from 'toolcards';
import { contrast } from '../color';

const AA = 4.5;

interface Figures {
  button: number;
  text: number;
}

/** Measures real parts, drawn out of sight, so the figures are the browser's and not a formula's. */
function Row({ accentColor, scheme }: { accentColor?: string; scheme: 'light' | 'dark' }): ReactElement {
  const bar = useRef<HTMLDivElement>(null);
  const [figures, setFigures] = useState<Figures>();

  useLayoutEffect(() => {
    const allow = bar.current?.querySelector('button');
    const badge = bar.current?.querySelector('.tc-badge');
    if (!bar.current || !allow || !badge) return;
    setFigures({ button: contrast(allow, allow), text: contrast(badge, bar.current) });
  }, [accentColor]);

  return (
    <tr>
      <th scope="row">
        {scheme === 'light' ? 'Light' : 'Dark'}
        <ToolCardTheme hidden accentColor={accentColor} colorScheme={scheme}>
          <ApprovalBar ref={bar} onApprove={() => {}}>
            <StatusBadge status="executing" />
          </ApprovalBar>
        </ToolCardTheme>
      </th>
      <td>{figures && <Ratio value={figures.button} />}</td>
      <td>{figures && <Ratio value={figures.text} />}</td>
    </tr>
  );
}

function Ratio({ value }: { value: number }): ReactElement {
  return (
    <StatusBadge status={value >= AA ? 'completed' : 'error'}>
      {(Math.floor(value * 10) / 10).toFixed(1)} {value >= AA ? 'AA' : 'fails'}
    </StatusBadge>
  );
}

export function ContrastFigures({ accentColor }: { accentColor?: string }): ReactElement {
  return (
    <table className="builder-contrast">
      <thead>
        <tr>
          <th scope="col">Contrast</th>
          <th scope="col">Allow</th>
          <th scope="col">Accent text</th>
        </tr>
      </thead>
      <tbody>
        <Row accentColor={accentColor} scheme="light" />
        <Row accentColor={accentColor} scheme="dark" />
      </tbody>
    </table>
  );
}
