'use client';

import type { ReactElement } from 'react';
import { MarkedText } from '../primitives/exact-text/marked-text';
import { ValueView } from '../primitives/value-view/value-view';
import { humanise, keyText } from '../primitives/value-view/words';
import { CodeView } from '../views/code-view/code-view';
import { LogView } from '../views/log-view/log-view';
import { MediaView } from '../views/media-view/media-view';
import { TableView } from '../views/table-view/table-view';
import type { ResultPart } from './recognize-result';

function PartView({ part }: { part: ResultPart }): ReactElement {
  switch (part.view) {
    case 'table':
      return <TableView rows={part.rows} />;
    case 'log':
      return <LogView text={part.text} />;
    case 'code':
      return <CodeView code={part.code} title={part.title} language={part.language} />;
    case 'media':
      return <MediaView mediaType={part.mediaType} url={part.url} name={part.name} />;
    case 'value':
      return <ValueView value={part.value} images />;
  }
}

/** Each part of a result in its view. This module brings the views with it, so a card loads it on demand. */
export function ResultParts({ parts }: { parts: ResultPart[] }): ReactElement {
  const names = humanise(parts.map(({ key = '' }) => keyText({ key })));
  return (
    <>
      {parts.map((part, index) => (
        <div key={index}>
          {part.key !== undefined && (
            <bdi className="tc-value-key" translate="no">
              <MarkedText>{names[index] as string}</MarkedText>
            </bdi>
          )}
          <PartView part={part} />
        </div>
      ))}
    </>
  );
}
