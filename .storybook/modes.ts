/** Chromatic captures every story in each mode. Renaming a mode discards that mode's baselines. */
export const MODES = {
  light: { scheme: 'light', colorScheme: 'light' },
  dark: { scheme: 'dark', colorScheme: 'dark' },
};
