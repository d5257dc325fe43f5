'use client';

import { useContext, useMemo } from 'react';
import { CardHostContext, type CallHandlers, type CardHost } from '../card-host';
import type { ToolDisplayMeta } from '../tool-meta';

/** The host above, with its handlers replaced by those that the group was given. */
export function useGroupHost(
  onApprove: CallHandlers['onApprove'] | undefined,
  onReject: CallHandlers['onReject'] | undefined,
): CardHost {
  const host = useContext(CardHostContext);
  return useMemo(() => {
    if (!onApprove && !onReject) return host;
    const plainMetas = new WeakMap<ToolDisplayMeta, ToolDisplayMeta>();
    return {
      ...host,
      getHandlers: (id) => ({
        ...host.getHandlers(id),
        ...(onApprove && { onApprove }),
        ...(onReject && { onReject }),
      }),
      // As on a card: an explicit handler might drop an edit or a reason without a word, so none is offered.
      // `bulk` offers nothing, and holds whoever handles Allow.
      getMeta(tool) {
        const meta = host.getMeta(tool);
        const bulk = meta.approvalOptions?.bulk;
        const approvalOptions = bulk === undefined ? undefined : { bulk };
        const plain = plainMetas.get(meta) ?? { ...meta, approvalOptions };
        plainMetas.set(meta, plain);
        return plain;
      },
    };
  }, [host, onApprove, onReject]);
}
