import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { applyScheme, type Scheme } from './scheme';
import { THEMES } from './themes';

addons.setConfig({ theme: THEMES.light });

addons.register('toolcards/scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ userGlobals }: { userGlobals: { scheme: Scheme } }) => {
    applyScheme(userGlobals.scheme);
    api.setOptions({ theme: THEMES[userGlobals.scheme] });
  });
});

// Storybook appends its parameters after a link's `#heading`, where they spoil the anchor and are lost on a reload.
addons.register('toolcards/address', (api) => {
  api.on(GLOBALS_UPDATED, () =>
    queueMicrotask(() => {
      const [anchor, ...parameters] = location.hash.split('&');
      if (parameters.length === 0) return;
      api.navigateUrl(`${[location.search, ...new Set(parameters)].join('&')}${anchor}`, { replace: true });
    }),
  );
});
