import { GLOBALS_UPDATED, NAVIGATE_URL, UPDATE_GLOBALS } from 'storybook/internal/core-events';
import type { API } from 'storybook/manager-api';

const headingOf = (hash: string): string | undefined => hash.split('&')[0];

/** Mends how Storybook treats an address that ends in a `#heading`. */
export function keepAddress(api: API): void {
  // Whenever Storybook writes its parameters, it visits the heading again, and Back would have to undo each visit.
  api.getChannel()?.removeAllListeners(NAVIGATE_URL);
  api.on(NAVIGATE_URL, (url: string) =>
    api.navigateUrl(url, { replace: headingOf(url) === headingOf(location.hash) }),
  );

  // That visit also scrolls. A reader who uses the toolbar may have read on, so the heading is let go first.
  api.on(UPDATE_GLOBALS, () => {
    if (location.hash) api.navigateUrl(location.search, { replace: true });
  });

  // The parameters are written after the heading, where they spoil the anchor and are lost on a reload.
  api.on(GLOBALS_UPDATED, () =>
    queueMicrotask(() => {
      const [anchor, ...parameters] = location.hash.split('&');
      if (parameters.length === 0) return;
      api.navigateUrl(`${[location.search, ...new Set(parameters)].join('&')}${anchor}`, { replace: true });
    }),
  );
}
