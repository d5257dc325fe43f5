/**
 * To the page, a key from a shadow root comes from its host element, and not from a field. The page would take
 * a typed `/` for its shortcut, so the keys of our fields end at the shadow root. Returns the way to stop.
 */
export function keepTypingInside(part: HTMLElement): () => void {
  const root = part.getRootNode();
  const types = root instanceof ShadowRoot ? ['keydown', 'keypress', 'keyup'] : [];
  function keepInside(event: Event): void {
    const isForPage = ['Escape', 'Tab'].includes((event as KeyboardEvent).key);
    const field = (event.target as Element).closest('.tc-scope :is(input, textarea, select, :read-write)');
    if (field && !isForPage) event.stopPropagation();
  }
  for (const type of types) root.addEventListener(type, keepInside);
  return () => types.forEach((type) => root.removeEventListener(type, keepInside));
}
