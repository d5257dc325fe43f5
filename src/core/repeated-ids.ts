const COUNT = /#\d+$/;

/** Makes ids unique, in the order in which they are met: `a`, `a#2`, `a#3`. */
export function createIdCounter(): (id: string) => string {
  const uses = new Map<string, number>();
  return (id) => {
    const count = (uses.get(id) ?? 0) + 1;
    uses.set(id, count);
    // An id that already ends like a count gets one too, so that it cannot be taken for another id's repeat.
    return count > 1 || COUNT.test(id) ? `${id}#${count}` : id;
  };
}

/** The id that a unique one was made from. */
export function withoutCount(id: string): string {
  return id.replace(COUNT, '');
}
