export interface Medium {
  kind: 'picture' | 'sound' | 'file';
  /** The media type without its parameters. */
  type: string;
  /** It is unset for an address that must not be used. */
  href?: string;
  /** Whether using it makes a request. */
  isRemote?: boolean;
  /** The host as the browser reads it. An address on the page's own site has none. */
  host?: string;
  bytes?: number;
}

// SVG is left out, since it is a document that can hold scripts.
const PICTURE = /^image\/(?:a?png|jpe?g|gif|webp|avif|bmp)$/;
const SOUND = /^audio\/[\w.-]+$/;

// A server has no page to resolve a relative address against, so this stands in. It is never requested.
const OWN_SITE = 'https://own-site.invalid';

/** Decides how a medium may be shown, and from which address. */
export function readMedium(mediaType: string, url: string): Medium {
  const type = mediaType.replace(/;.*/s, '').trim().toLowerCase();
  const kind = PICTURE.test(type) ? 'picture' : SOUND.test(type) ? 'sound' : 'file';

  const header = /^data:[^,]*,/i.exec(url)?.[0];
  if (header) {
    const data = url.slice(header.length);
    const isBase64 = /;base64,$/i.test(header);
    // The address names a type of its own, which would decide what happens if it were opened in a tab.
    const safeType = kind === 'file' ? 'application/octet-stream' : type;
    const padding = data.endsWith('==') ? 2 : Number(data.endsWith('='));
    return {
      kind,
      type,
      href: `data:${safeType}${isBase64 ? ';base64' : ''},${data}`,
      bytes: isBase64 ? Math.floor(((data.length - padding) * 3) / 4) : undefined,
    };
  }

  if (!url.trim() || !URL.canParse(url, OWN_SITE)) return { kind, type };
  const { protocol, origin, host, href } = new URL(url, URL.canParse(url) ? undefined : OWN_SITE);
  if (protocol === 'blob:') return { kind, type, href };
  if (protocol !== 'https:' && protocol !== 'http:') return { kind, type };
  return { kind, type, isRemote: true, ...(origin === OWN_SITE ? { href: url } : { href, host }) };
}

const EXTENSIONS = /* @__PURE__ */ new Map([
  ['text/plain', 'txt'],
  ['text/markdown', 'md'],
  ['audio/mpeg', 'mp3'],
  ['application/gzip', 'gz'],
]);

/** A name to save under. It has no path, and no hidden character that could disguise its extension. */
export function fileName(name: string, type: string): string {
  const plain = name.replace(/^.*[/\\]/s, '').replace(/[\p{Cc}\p{Cf}]/gu, '_');
  const extension = EXTENSIONS.get(type) ?? /\/(?:x-)?([a-z\d]{2,4})(?:\+|$)/.exec(type)?.[1];
  return extension && !/\.\w+$/.test(plain) ? `${plain}.${extension}` : plain;
}
