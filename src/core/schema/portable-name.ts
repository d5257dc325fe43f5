const MAX_LENGTH = 64;
/** The tool names that OpenAI, Anthropic and Gemini all accept. One other name fails the whole request. */
const PORTABLE = /^[A-Za-z_][\w-]{0,63}$/;

export function isPortableName(name: string): boolean {
  return PORTABLE.test(name);
}

/** A portable name that depends on `name` alone, so it is the same in every request. */
export function respell(name: string): string {
  const suffix = `_${fingerprint(name)}`;
  const stem = name.replace(/[^\w-]/g, '_').replace(/^(?=[\d-])/, '_');
  return stem.slice(0, MAX_LENGTH - suffix.length) + suffix;
}

/** An FNV-1a hash. Saved conversations hold names that contain it, so it must never change. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Translates the names of one request for a provider, and those of its response back. */
export class PortableNames {
  readonly #ownNames = new Map<string, string>();

  constructor(private readonly toolNames: readonly string[]) {}

  toPortable(name: string): string {
    if (isPortableName(name)) return name;
    let portable = respell(name);
    while (this.toolNames.includes(portable) || (this.#ownNames.get(portable) ?? name) !== name) {
      portable = respell(portable);
    }
    this.#ownNames.set(portable, name);
    return portable;
  }

  toOwn(name: string): string {
    return this.#ownNames.get(name) ?? name;
  }
}
