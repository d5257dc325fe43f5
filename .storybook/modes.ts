/** Chromatic shoots every story in each of these. Its baselines follow the names, so a rename starts afresh. */
export const MODES = {
  light: { scheme: 'light', colorScheme: 'light' },
  dark: { scheme: 'dark', colorScheme: 'dark' },
};
