/**
 * Radix cancels every Escape in the document, before its target sees it, unless it is cancelled already. The
 * page's own dialogs and fields would stop answering to the key, so Radix alone is told that it is cancelled.
 */
export function leaveEscapeAlone(event: KeyboardEvent): void {
  Object.defineProperty(event, 'defaultPrevented', {
    configurable: true,
    get: () => Reflect.deleteProperty(event, 'defaultPrevented'),
  });
}
