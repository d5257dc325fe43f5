import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Change } from './changes';

export interface Failure {
  name: string;
  messages: string[];
}

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { margin: 32px; background: light-dark(#f5f5f7, #17171b); }
h1 { margin: 0; font-size: 24px; }
h2 { margin: 36px 0 8px; font-size: 16px; }
small, figcaption { color: light-dark(#62626e, #9f9fad); font-size: 13px; font-weight: 400; }
li, pre { overflow-wrap: anywhere; white-space: pre-wrap; }
.images { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 16px; }
figure { margin: 0; }
img { display: block; max-width: 100%; margin-top: 4px; outline: 1px solid #8885; }
body:has(#full-size:checked) .images { grid-template-columns: repeat(3, max-content); }
`;

function Figure({ caption, image }: { caption: string; image: Buffer | undefined }): ReactElement {
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      {image ? (
        <img src={`data:image/png;base64,${image.toString('base64')}`} alt={caption} />
      ) : (
        'No baseline yet'
      )}
    </figure>
  );
}

function Comparison({ shot, scheme, before, after, difference, pixels }: Change): ReactElement {
  const verdict = before ? `changed pixels: ${pixels?.toLocaleString('en')}` : 'new story';
  return (
    <section>
      <h2>
        {shot} <small>{`${scheme} · ${verdict}`}</small>
      </h2>
      <div className="images">
        <Figure caption="Before" image={before} />
        <Figure caption="After" image={after} />
        <Figure caption="Difference" image={difference} />
      </div>
    </section>
  );
}

/** One HTML page that holds its own images. */
export function reportPage(changes: Change[], failures: Failure[], updateCommand: string): string {
  const added = changes.filter(({ before }) => !before).length;
  const title = `Screenshots: ${changes.length - added} changed, ${added} new`;
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <h1>{title}</h1>
        {changes.length > 0 && (
          <>
            <p>
              If these are meant, run <code>{updateCommand}</code>.
            </p>
            <label>
              <input type="checkbox" id="full-size" /> Show at full size
            </label>
          </>
        )}
        {changes.map((change) => (
          <Comparison key={change.shot + change.scheme} {...change} />
        ))}
        <h2>{`Failed tests (${failures.length})`}</h2>
        {failures.map(({ name, messages }) => (
          <details key={name}>
            <summary>{name}</summary>
            <pre>{messages.join('\n\n')}</pre>
          </details>
        ))}
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
