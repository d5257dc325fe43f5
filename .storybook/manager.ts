import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/manager-api';
import { keepAddress } from './address';
import { applyScheme, type Scheme } from './scheme';
import { SIDEBAR } from './sidebar';
import { THEMES } from './themes';

addons.setConfig({ theme: THEMES.light, sidebar: SIDEBAR });

addons.register('toolcards/scheme', (api) => {
  api.on(GLOBALS_UPDATED, ({ userGlobals }: { userGlobals: { scheme: Scheme } }) => {
    applyScheme(userGlobals.scheme);
    api.setOptions({ theme: THEMES[userGlobals.scheme] });
  });
});

addons.register('toolcards/address', keepAddress);
