import type { ReactElement } from 'react';
import { action } from 'storybook/actions';
import { ToolCallCard } from 'toolcards';
import { callIn, invite } from '../samples';
import { AT_WORK } from './at-work';
import '../browse.css';
import './gallery.css';

const HANDLERS = Object.fromEntries(
  ['onApprove', 'onReject', 'onAnswer', 'onCancel', 'onRetry'].map((name) => [name, action(name)]),
);

/** A call that prints, asks or delegates. */
export function WorkGallery(): ReactElement {
  return (
    <div className="browse">
      <section className="gallery-section">
        <div className="gallery-column">
          {Object.entries(AT_WORK).map(([caption, work]) => (
            <figure key={caption} className="gallery-cell">
              <figcaption>
                <span className="browse-label">{caption}</span>
              </figcaption>
              <ToolCallCard
                toolCall={{ ...callIn(work.status, invite), ...work }}
                {...invite.display}
                {...HANDLERS}
              />
            </figure>
          ))}
        </div>
      </section>
    </div>
  );
}
