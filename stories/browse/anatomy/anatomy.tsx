import { useRef, useState, type CSSProperties, type PointerEvent, type ReactElement } from 'react';
import { Attributes, Classes, Tokens } from './names';
import { PARTS } from './parts';
import { Specimens } from './specimens';
import { useBoxes, type Box } from './use-boxes';
import '../browse.css';
import './anatomy.css';

const ABOVE = ['ToolCardRoot', 'IconSlot', 'StatusBadge'];

/** A callout reaches from the stage's edge to its part: a label, then a leader line. */
function placement(name: string, { left, top, width, height }: Box): CSSProperties {
  if (ABOVE.includes(name)) return { left: left + width / 2, top: 0, height: top + 2 };
  // The body shares its box with what it holds, so its leader goes to the top.
  return {
    left: 0,
    top: top + (name === 'ToolCardBody' ? 11 : height / 2 + (name === 'ValueView' ? 11 : 0)),
    width: left - 3,
  };
}

/** Real cards with each primitive called out, beside the styling hooks of the one in hand. */
export function Anatomy(): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const boxes = useBoxes(stage);
  const [activeName, setActive] = useState('ToolCardRoot');
  const active = PARTS.find(({ name }) => name === activeName);

  function pickInnermost({ target }: PointerEvent): void {
    for (let at = target as Element | null; at; at = at.parentElement) {
      const { classList } = at;
      const part = PARTS.find(({ classes }) => classList.contains(classes[0]));
      if (part) return setActive(part.name);
    }
  }

  return (
    <div className="browse">
      <div className="anatomy">
        <div className="browse-stage anatomy-scroll">
          <div ref={stage} className="anatomy-stage">
            {PARTS.map(({ name }) => {
              const box = boxes[name];
              return (
                box && (
                  <div
                    key={name}
                    className="anatomy-callout"
                    data-side={ABOVE.includes(name) ? 'above' : 'beside'}
                    style={placement(name, box)}
                  >
                    <button
                      type="button"
                      className="browse-chip"
                      aria-pressed={name === activeName}
                      onPointerEnter={() => setActive(name)}
                      onFocus={() => setActive(name)}
                      onClick={() => setActive(name)}
                    >
                      {name}
                    </button>
                  </div>
                )
              );
            })}
            <div className="anatomy-cards" onPointerOver={pickInnermost}>
              <Specimens />
            </div>
            <div className="anatomy-highlight" style={boxes[activeName]} />
          </div>
        </div>
        {active && (
          <section className="anatomy-panel" aria-label="Selected part" aria-live="polite">
            <h2>{active.name}</h2>
            <p>{active.is}</p>
            <h3 className="browse-label">Classes</h3>
            <Classes part={active} />
            <h3 className="browse-label">Data attributes</h3>
            <Attributes part={active} />
            <h3 className="browse-label">Tokens</h3>
            <Tokens part={active} />
          </section>
        )}
      </div>
    </div>
  );
}
