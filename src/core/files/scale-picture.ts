import type { ScaledPicture } from './redraw-picture';

/** The picture scaled to fit, or `undefined` where it stays as it is, as it does anywhere but in a browser. */
export async function scalePicture(bytes: Uint8Array, mediaType: string): Promise<ScaledPicture | undefined> {
  if (!('OffscreenCanvas' in globalThis)) return undefined;
  const drawing = await import('./redraw-picture').catch(() => undefined);
  return drawing?.redrawPicture(bytes, mediaType);
}
