'use client';

import { createContext, useCallback, useContext, useState, type Context } from 'react';
import type { ToolCallDisplay } from '../../core/call/display';
import { hasValidArguments } from '../../core/call/predicates';
import type { ToolDisplayMeta } from '../tool-meta';

type OnNoResult = (callId: string) => void;

/** Lets a `ToolCallView` learn that `renderResult` drew nothing, so that its group may fold the card. */
export const NoResultContext: Context<OnNoResult | undefined> = /* @__PURE__ */ createContext<
  OnNoResult | undefined
>(undefined);

interface CustomResult {
  /** Whether `renderResult` draws the result. Only mounting it can tell, so it is taken to until it has not. */
  isCustom: boolean;
  onNoResult: OnNoResult;
}

export function useCustomResult(
  call: ToolCallDisplay,
  renderResult: ToolDisplayMeta['renderResult'],
): CustomResult {
  const tellView = useContext(NoResultContext);
  const [plainId, setPlainId] = useState<string>();
  const { id } = call;
  const onNoResult = useCallback(
    (callId: string) => {
      if (callId === id) setPlainId(id);
      tellView?.(callId);
    },
    [id, tellView],
  );
  const applies = renderResult !== undefined && call.status === 'completed' && hasValidArguments(call);
  return { isCustom: applies && plainId !== id, onNoResult };
}
