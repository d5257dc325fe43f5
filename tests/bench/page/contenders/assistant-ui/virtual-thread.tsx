import { ThreadPrimitive, unstable_useThreadMessageIds } from '@assistant-ui/react';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { AssistantMessage, Composer, UserMessage } from './parts';

const COMPONENTS = { UserMessage, AssistantMessage };
const MESSAGE_HEIGHT = 100;

/** What assistant-ui's guide to virtualisation advises for long threads. */
export function VirtualThread(): ReactElement {
  const ids = unstable_useThreadMessageIds();
  const viewport = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: ids.length,
    getItemKey: (index) => ids[index],
    getScrollElement: () => viewport.current,
    estimateSize: () => MESSAGE_HEIGHT,
    initialOffset: ids.length * MESSAGE_HEIGHT,
    overscan: 8,
    anchorTo: 'end',
    followOnAppend: true,
  });

  useLayoutEffect(() => virtualizer.scrollToEnd(), [virtualizer]);

  const rows = virtualizer.getVirtualItems();
  const paddingTop = rows[0]?.start ?? 0;
  const paddingBottom = virtualizer.getTotalSize() - (rows.at(-1)?.end ?? 0);
  return (
    <ThreadPrimitive.Root className="aui-thread">
      <div ref={viewport} className="aui-viewport">
        <div style={{ paddingTop, paddingBottom }}>
          {rows.map(({ key, index }) => (
            <div key={key} ref={virtualizer.measureElement} data-index={index}>
              <ThreadPrimitive.Unstable_MessageById messageId={ids[index]} components={COMPONENTS} />
            </div>
          ))}
        </div>
      </div>
      <Composer />
    </ThreadPrimitive.Root>
  );
}
