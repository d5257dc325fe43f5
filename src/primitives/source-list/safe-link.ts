export interface SafeLink {
  href: string;
  /** Where it really leads: the host as the browser reads it, without any user name in front. */
  place: string;
}

/** Only an absolute `http`, `https` or `mailto` address becomes a link. */
export function safeLink(address: string): SafeLink | undefined {
  if (!URL.canParse(address)) return undefined;
  const { protocol, href, host, pathname } = new URL(address);
  if (!['http:', 'https:', 'mailto:'].includes(protocol)) return undefined;
  return { href, place: host + pathname.replace(/\/$/, '') };
}
