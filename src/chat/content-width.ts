import type { CSSProperties } from 'react';

/** Adds the width of the column of messages to a part's `style`. Zero lifts the limit. */
export function withContentWidth(
  width: number | undefined,
  style: CSSProperties | undefined,
): CSSProperties | undefined {
  if (width === undefined) return style;
  if (typeof width !== 'number' || !(width >= 0))
    throw new TypeError(
      `maxContentWidth must be a number of pixels, or 0 for no limit. It is ${String(width)}.`,
    );
  const limit = width === 0 || width === Infinity ? '100%' : `${width}px`;
  return { '--_tc-chat-width': limit, ...style } as CSSProperties;
}
