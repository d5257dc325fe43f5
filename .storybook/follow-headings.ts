function jumpTo(hash: string): void {
  document.getElementById(decodeURIComponent(hash.slice(1)))?.scrollIntoView({ behavior: 'instant' });
}

/** Makes a link within a page one step of the history, and lets Back undo it. Gives a function that stops it. */
export function followHeadings(): () => void {
  // Another site may embed this page, and its history is then not ours to follow.
  if (!window.frameElement) return () => {};
  const positions = new Map<string, number>();
  const stopper = new AbortController();
  const { signal } = stopper;
  const manager = window.parent;

  document.addEventListener(
    'click',
    (event) => {
      const link = (event.target as Element).closest('a[href^="#"]:not(.sb-story *)');
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      // The link's handler changes the manager's address. The browser would add a second step, for the frame's.
      event.preventDefault();
      positions.set(manager.location.hash, window.scrollY);
      // Storybook would glide there for over a second, and go on gliding after Back.
      jumpTo(link.getAttribute('href') ?? '');
    },
    { signal, capture: true },
  );

  function scrollBack(): void {
    const { hash } = manager.location;
    const top = positions.get(hash);
    if (top !== undefined) window.scrollTo({ top, behavior: 'instant' });
    else jumpTo(hash);
  }

  manager.addEventListener('popstate', scrollBack, { signal });
  return () => stopper.abort();
}
