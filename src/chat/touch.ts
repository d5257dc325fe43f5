/** Whether the main pointer is a finger, and so the keyboard is likely on the screen. jsdom has no `matchMedia`. */
export function isTouchScreen(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}
