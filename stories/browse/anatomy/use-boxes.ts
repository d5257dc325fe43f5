import { useLayoutEffect, useState, type RefObject } from 'react';
import { PARTS } from './parts';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Where each part first appears, by name and relative to `stage`. */
export function useBoxes(stage: RefObject<HTMLElement | null>): Record<string, Box> {
  const [boxes, setBoxes] = useState<Record<string, Box>>({});
  useLayoutEffect(() => {
    const root = stage.current;
    if (!root) return undefined;
    const watched = new Set<Element>();
    const measure = (): void => {
      // A part that loads on demand is not there at first.
      const found = PARTS.flatMap(({ name, classes }) => {
        const element = root.querySelector(`.${classes[0]}`);
        return element ? [{ name, element }] : [];
      });
      for (const { element } of found) {
        if (!watched.has(element)) observer.observe(element);
        watched.add(element);
      }
      const origin = root.getBoundingClientRect();
      const entries = found.map(({ name, element }) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return [name, { left: left - origin.left, top: top - origin.top, width, height }] as const;
      });
      setBoxes(Object.fromEntries(entries));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(root);
    measure();
    return () => observer.disconnect();
  }, [stage]);
  return boxes;
}
