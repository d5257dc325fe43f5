import { useState, type ReactElement } from 'react';
import { TOOL_CALL_STATUSES, useLabels, type ToolCallStatus } from 'toolcards';
import { codeLink, storyLink, type Destination } from './links';
import { CellCard, VARIANT_IDS, VARIANTS, type VariantId } from './variants';
import '../browse.css';
import './gallery.css';

interface FilterProps<Value> {
  name: string;
  values: readonly Value[];
  labelOf: (value: Value) => string;
  picked: Value | undefined;
  onPick: (value: Value | undefined) => void;
}

function Filter<Value extends string>(props: FilterProps<Value>): ReactElement {
  const { name, values, labelOf, picked, onPick } = props;
  return (
    <div className="gallery-filter" role="group" aria-label={name}>
      <span className="browse-label">{name}</span>
      {[undefined, ...values].map((value) => (
        <button
          key={value ?? 'all'}
          type="button"
          className="browse-chip"
          aria-pressed={value === picked}
          onClick={() => onPick(value)}
        >
          {value ? labelOf(value) : 'All'}
        </button>
      ))}
    </div>
  );
}

function GalleryCell({ caption, ...cell }: Destination & { caption: string }): ReactElement {
  const name = `${VARIANTS[cell.variant].label}, ${useLabels()[cell.status]}`;
  return (
    <figure className="gallery-cell" data-variant={cell.variant}>
      <figcaption>
        <span className="browse-label">{caption}</span>
        <a href={storyLink(cell)} target="_top" aria-label={`Story: ${name}`}>
          Story
        </a>
        <a href={codeLink(cell)} target="_top" aria-label={`Code: ${name}`}>
          Code
        </a>
      </figcaption>
      <CellCard {...cell} />
    </figure>
  );
}

/** Every status against every variant, or one row or column of that. */
export function Gallery({ scheme }: Pick<Destination, 'scheme'>): ReactElement {
  const labels = useLabels();
  const [onlyStatus, setStatus] = useState<ToolCallStatus>();
  const [onlyVariant, setVariant] = useState<VariantId>();
  const statuses = onlyStatus ? [onlyStatus] : TOOL_CALL_STATUSES;

  return (
    <div className="browse">
      <Filter
        name="Status"
        values={TOOL_CALL_STATUSES}
        labelOf={(status) => labels[status]}
        picked={onlyStatus}
        onPick={setStatus}
      />
      <Filter
        name="Variant"
        values={VARIANT_IDS}
        labelOf={(variant) => VARIANTS[variant].label}
        picked={onlyVariant}
        onPick={setVariant}
      />
      {onlyVariant ? (
        <section className="gallery-section">
          <h2>{VARIANTS[onlyVariant].label}</h2>
          <div className="gallery-column">
            {statuses.map((status) => (
              <GalleryCell
                key={status}
                caption={labels[status]}
                variant={onlyVariant}
                status={status}
                scheme={scheme}
              />
            ))}
          </div>
        </section>
      ) : (
        statuses.map((status) => (
          <section key={status} className="gallery-section">
            <h2>
              {labels[status]} <code>{status}</code>
            </h2>
            <div className="gallery-row">
              {VARIANT_IDS.map((variant) => (
                <GalleryCell
                  key={variant}
                  caption={VARIANTS[variant].label}
                  variant={variant}
                  status={status}
                  scheme={scheme}
                />
              ))}
            </div>
          </section>
        ))
      )}
    </div>
  );
}
