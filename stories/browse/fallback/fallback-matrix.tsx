import { memo, useId, useRef, useState, type ReactElement } from 'react';
import { TOOL_CALL_STATUSES, ToolStates, useLabels } from 'toolcards';
import { RENDERS, type Render } from './renders';
import { useDrawn } from './use-drawn';
import '../browse.css';
import './fallback-matrix.css';

const CALL = {
  args: { id: 'A-1042' },
  result: { id: 'A-1042', carrier: 'Parcel post', arrives: 'Friday' },
  error: 'The carrier did not answer.',
};

/** Each line is a block, so that a long one wraps under its own indent. */
function lines(code: string): ReactElement[] {
  return code
    .trimEnd()
    .split('\n')
    .map((line, index) => (
      <span
        key={index}
        className="matrix-line"
        style={{ paddingInlineStart: `${line.search(/\S|$/) + 2}ch` }}
      >
        {line.trimStart() || ' '}
      </span>
    ));
}

/** The tool's definition, with what follows `execute` in full colour. */
function Code({ code }: Pick<Render, 'code'>): ReactElement {
  const [, usual = '', particular = ''] = /(export const.*?execute:.*?\n)(.*)/s.exec(code) ?? [];
  return (
    <pre className="browse-stage matrix-code" role="group" aria-label="The tool’s code">
      <span className="matrix-usual">{lines(usual)}</span>
      {lines(particular)}
    </pre>
  );
}

/** Every render with its cards open, since a closed card has not yet drawn its sections. */
const AllStates = memo(function AllStates(): ReactElement[] {
  return RENDERS.map(({ label, tool }) => <ToolStates key={label} tool={tool} {...CALL} open />);
});

/** Renders against statuses. Every render is mounted out of sight, and the table reports what each one drew. */
export function FallbackMatrix(): ReactElement {
  const labels = useLabels();
  const names = TOOL_CALL_STATUSES.map((status) => labels[status]);
  const group = useId();
  const [picked, setPicked] = useState(0);
  const previews = useRef<HTMLDivElement>(null);
  const drawn = useDrawn(previews);
  const { tool, code } = RENDERS[picked] as Render;

  return (
    <div className="browse">
      <div className="matrix-scroll">
        <table className="matrix">
          <thead>
            <tr>
              <th scope="col">Pick a render</th>
              {TOOL_CALL_STATUSES.map((status) => (
                <th key={status} scope="col">
                  {labels[status]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {RENDERS.map(({ label }, row) => (
              <tr key={label} onClick={() => setPicked(row)}>
                <th scope="row">
                  <label>
                    <input
                      type="radio"
                      name={group}
                      checked={row === picked}
                      onChange={() => setPicked(row)}
                    />
                    {label}
                  </label>
                </th>
                {drawn[row]?.map((render, column) => (
                  <td key={column} data-status-name={names[column]}>
                    <span data-render={render}>
                      {render === 'custom'
                        ? labels.customRender
                        : render === 'hidden'
                          ? labels.hiddenRender
                          : labels.fallbackRender}
                    </span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div key={picked} className="matrix-preview">
        <Code code={code} />
        <ToolStates tool={tool} {...CALL} open={tool.renderArguments && true} />
      </div>
      <div ref={previews} hidden>
        <AllStates />
      </div>
    </div>
  );
}
