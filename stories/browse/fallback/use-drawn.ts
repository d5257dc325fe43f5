import { useLayoutEffect, useState, type RefObject } from 'react';

/** For each `ToolStates` under `root`, the `data-render` of its seven states, kept up to date. */
export function useDrawn(root: RefObject<HTMLElement | null>): (string | undefined)[][] {
  const [drawn, setDrawn] = useState<(string | undefined)[][]>([]);
  useLayoutEffect(() => {
    const element = root.current;
    if (!element) return undefined;
    const read = (): void =>
      setDrawn(
        [...element.querySelectorAll('.tc-states')].map((states) =>
          [...states.querySelectorAll<HTMLElement>('.tc-state')].map((state) => state.dataset.render),
        ),
      );
    const observer = new MutationObserver(read);
    observer.observe(element, { subtree: true, attributeFilter: ['data-render'] });
    read();
    return () => observer.disconnect();
  }, [root]);
  return drawn;
}
