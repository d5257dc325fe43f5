/** The fields of React's fiber that its developer tools read too. */
interface Fiber {
  child: Fiber | null;
  sibling: Fiber | null;
  alternate: Fiber | null;
  flags: number;
  stateNode: unknown;
}

const PERFORMED_WORK = 1;

let onCommit: ((root: Fiber) => void) | undefined;

// React looks for this as it loads, in production too, so this module is imported before it.
Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: (_id: number, root: { current: Fiber }) => onCommit?.(root.current),
  },
});

function firstElement(start: Fiber): Element | undefined {
  for (let fiber: Fiber | null = start; fiber; fiber = fiber.child) {
    if (fiber.stateNode instanceof Element) return fiber.stateNode;
  }
  return undefined;
}

/** In how many cards a component rendered during `work`. It slows React down, so nothing is timed meanwhile. */
export async function countRenderedCards(selector: string, work: () => Promise<void>): Promise<number> {
  const cards = new Set<Element>();
  onCommit = function visit(fiber): void {
    const card = fiber.flags & PERFORMED_WORK && firstElement(fiber)?.closest(selector);
    if (card) cards.add(card);
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) visit(child);
  };
  await work();
  onCommit = undefined;
  return cards.size;
}
