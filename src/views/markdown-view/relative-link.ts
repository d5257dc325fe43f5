const PAGE = 'https://app.invalid/';

/** Whether an address stays on the page's own origin, however a browser or a router reads it. */
export function isRelativeLink(address: string): boolean {
  // A browser skips control characters and outer spaces, and reads a backslash as a slash.
  if (!address || /^\s|[\p{Cc}\\]|^[^/?#]*:|^\/\//u.test(address) || !URL.canParse(address, PAGE))
    return false;
  // A router that resolves `/.//host` or decodes `/%2Fhost` is left with another host.
  return !/^\/(?:\/|%2f|%5c|%09|%0a|%0d)/i.test(new URL(address, PAGE).pathname);
}
