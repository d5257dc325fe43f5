/** The address as the browser would open it, or nothing where it is not an http or https one. */
export function readWebAddress(text: string): URL | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}

/** What stands before the domain, the domain, and the rest. A user name may imitate a domain. */
export function splitAtDomain({ href, protocol, username, password, hostname }: URL): string[] {
  const start = username || password ? href.indexOf('@') + 1 : `${protocol}//`.length;
  return [href.slice(0, start), hostname, href.slice(start + hostname.length)];
}
