import { memo, useState, type ReactElement } from 'react';
import { TOOL } from '../contender';
import { ICONS } from './floor-icons';
import './floor.css';

export interface Call {
  id: string;
  status: keyof typeof WORDS;
  /** The arguments, or their JSON so far: the floor does not parse what is incomplete. */
  args: string | Record<string, unknown>;
  result?: Record<string, unknown>;
}

const WORDS = { pending: 'Pending', running: 'Running', done: 'Done' };

// What a toolcards card shows of the same values.
const CHARACTERS = 4000;
const ROWS = 50;

const count = new Intl.NumberFormat('en');

function Table({ rows }: { rows: Record<string, unknown>[] }): ReactElement {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <dd className="wide">
      <div className="frame">
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, ROWS).map((row, index) => (
              <tr key={index}>
                {columns.map((column) => (
                  <td key={column}>{String(row[column])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <button>Show more ({count.format(rows.length - ROWS)} rows left)</button>
    </dd>
  );
}

function Text({ text }: { text: string }): ReactElement {
  return (
    <dd>
      <div className={text.length > 240 ? 'frame text' : undefined}>{text.slice(0, CHARACTERS)}</div>
      {text.length > CHARACTERS && (
        <button>Show more ({count.format(text.length - CHARACTERS)} characters left)</button>
      )}
    </dd>
  );
}

function Fields({ label, value }: { label: string; value: Record<string, unknown> }): ReactElement {
  return (
    <section>
      <h3>
        {label}
        {ICONS.braces}
        {ICONS.copy}
      </h3>
      <dl>
        {Object.entries(value).map(([key, field]) => (
          <div key={key}>
            <dt>{key}</dt>
            {Array.isArray(field) ? <Table rows={field} /> : <Text text={String(field)} />}
          </div>
        ))}
      </dl>
    </section>
  );
}

interface FrameProps {
  status: Call['status'];
  summary: string;
  /** Is called only while the card is open. */
  body: () => ReactElement;
}

export function Frame({ status, summary, body }: FrameProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div className="card" data-status={status}>
      <button className="header" aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className="tile">{ICONS.tool}</span>
        <span className="title">{TOOL}</span>
        <span className="summary">{summary}</span>
        {status === 'done' && <span className="duration">420 ms</span>}
        <span className="badge">
          {ICONS[status]}
          {WORDS[status]}
        </span>
        {ICONS.chevron}
      </button>
      {open && <div className="body">{body()}</div>}
    </div>
  );
}

export const FRAME_PARTS = {
  card: '.card',
  closedToggle: '.header[aria-expanded=false]',
  isDone: (card: HTMLElement) => card.querySelector('.badge')?.textContent === 'Done',
};

export const Card = memo(function Card({ call }: { call: Call }): ReactElement {
  const args = typeof call.args === 'string' ? { json: call.args } : call.args;
  return (
    <Frame
      status={call.status}
      summary={String(args.query ?? args.path ?? '')}
      body={() => (
        <>
          <Fields label="Arguments" value={args} />
          {call.result && <Fields label="Result" value={call.result} />}
        </>
      )}
    />
  );
});
