import type { ToolCallMessagePartProps } from '@assistant-ui/react';
import { memo, type ReactElement } from 'react';
import { Frame } from '../floor-card';

/**
 * assistant-ui's default card is copied into an app by its CLI, and is in no package. This stands in for it:
 * the floor's header over the two blocks of JSON that its documentation describes.
 */
export const ToolCard = memo(function ToolCard({
  args,
  argsText,
  result,
}: ToolCallMessagePartProps): ReactElement {
  return (
    <Frame
      status={result === undefined ? 'running' : 'done'}
      summary={String(args.query ?? args.path ?? '')}
      body={() => (
        <>
          <div className="frame text">{argsText}</div>
          {result !== undefined && <div className="frame text">{JSON.stringify(result, null, 2)}</div>}
        </>
      )}
    />
  );
});
