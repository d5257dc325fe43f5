import type { ReactElement } from 'react';
import { HANDLERS, LiveCall } from '../../fixtures/live-call';
import { callIn, invite } from '../samples';
import { AT_WORK } from './at-work';
import '../browse.css';
import './gallery.css';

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
              <LiveCall
                card={{
                  toolCall: { ...callIn(work.status, invite), ...work },
                  ...invite.display,
                  ...HANDLERS,
                }}
              />
            </figure>
          ))}
        </div>
      </section>
    </div>
  );
}
