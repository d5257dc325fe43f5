import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import {
  useEffect,
  useLayoutEffect,
  useSyncExternalStore,
  type PropsWithChildren,
  type ReactElement,
} from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { Contents } from './contents';
import { followHeadings } from './follow-headings';
import { labelCells } from './label-cells';
import { landOnHeading } from './land-on-heading';
import { applyScheme, type Scheme } from './scheme';
import { THEMES } from './themes';

// A page without stories runs no decorator, so it learns the toolbar's choice from the channel.
function toolbarScheme(): Scheme {
  const channel = addons.getChannel();
  const scheme =
    channel.last(GLOBALS_UPDATED)?.[0].userGlobals.scheme ?? channel.last(SET_GLOBALS)?.[0].globals.scheme;
  return scheme === 'dark' ? 'dark' : 'light';
}

function subscribe(listener: () => void): () => void {
  const channel = addons.getChannel();
  // The channel records an event only after its listeners have run.
  const afterRecording = (): void => queueMicrotask(listener);
  channel.on(GLOBALS_UPDATED, afterRecording);
  return () => channel.off(GLOBALS_UPDATED, afterRecording);
}

/** A docs page that follows the light and dark toolbar. */
export function ManualPage({ children, ...props }: PropsWithChildren<DocsContainerProps>): ReactElement {
  const scheme = useSyncExternalStore(subscribe, toolbarScheme);
  useLayoutEffect(() => applyScheme(scheme), [scheme]);
  useEffect(() => landOnHeading(), []);
  useEffect(() => followHeadings(), []);
  useLayoutEffect(() => labelCells(), []);
  return (
    <DocsContainer {...props} theme={THEMES[scheme]}>
      <Contents />
      {children}
    </DocsContainer>
  );
}
