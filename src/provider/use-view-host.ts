'use client';

import { useContext, useMemo } from 'react';
import { CardHostContext, type CallHandlers, type CardHost } from '../cards/card-host';
import type { ToolDisplayMeta } from '../cards/tool-meta';
import { getInputSchema } from '../core/schema/input-schema';
import type { ToolParameters } from '../core/tool';
import { pickMeta } from './meta-store';

export type ViewTool = ToolDisplayMeta & { parameters?: ToolParameters };

/** The host above, with the tool and the handlers that one view was given in place of that host's own. */
export function useViewHost(
  callId: string,
  tool: ViewTool | undefined,
  { onApprove, onReject, onAnswer, onCancel, onRetry }: Partial<CallHandlers>,
): CardHost {
  const host = useContext(CardHostContext);
  return useMemo(() => {
    const given = Object.entries({ onApprove, onReject, onAnswer, onCancel, onRetry }).filter(
      ([, handler]) => handler,
    );
    if (!tool && given.length === 0) return host;
    const meta = tool && pickMeta(tool);
    const parameters = tool?.parameters;
    const plainMetas = new WeakMap<ToolDisplayMeta, ToolDisplayMeta>();
    return {
      ...host,
      getHandlers: (id) => ({ ...host.getHandlers(id), ...Object.fromEntries(given) }),
      getMeta(call) {
        if (meta && call.id === callId) return meta;
        const own = host.getMeta(call);
        if (!onApprove && !onReject) return own;
        // A handler that was not written for this tool might drop an edit or a reason without a word.
        const plain = plainMetas.get(own) ?? { ...own, approvalOptions: { bulk: own.approvalOptions?.bulk } };
        plainMetas.set(own, plain);
        return plain;
      },
      getInputSchema: async (name, id) =>
        parameters && id === callId ? getInputSchema({ name, parameters }) : host.getInputSchema?.(name, id),
    };
  }, [host, callId, tool, onApprove, onReject, onAnswer, onCancel, onRetry]);
}
