export type Scheme = 'light' | 'dark';

/** For the sidebar and for pages of the manual, where the addon's decorator does not run. */
export function applyScheme(scheme: Scheme): void {
  document.documentElement.dataset.tcScheme = scheme;
}
