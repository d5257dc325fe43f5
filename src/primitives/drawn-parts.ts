'use client';

import { createContext, useContext, type Context } from 'react';
import type { ToolQuestion } from '../core/call/display';
import { useClientLayoutEffect } from './use-client-layout-effect';

/** Says that a part is on the page, until the returned function is called. */
export type MarkDrawn = (part: unknown) => () => void;

/** Lets a `ToolCallView` learn what a custom card draws, so that it adds only what is missing. */
export const DrawnContext: Context<MarkDrawn | undefined> = /* @__PURE__ */ createContext<
  MarkDrawn | undefined
>(undefined);

/** What stands for a question. Masking or rewording its message leaves this the same. */
export function questionKey(question: ToolQuestion): unknown {
  return question.schema ?? question.url ?? question.message;
}

/** `part` is a call's id or a question's key. */
function useDraws(part: unknown): void {
  const markDrawn = useContext(DrawnContext);
  useClientLayoutEffect(() => markDrawn?.(part), [markDrawn, part]);
}

export function useDrawsQuestion(question: ToolQuestion): void {
  useDraws(questionKey(question));
}

/** Draws nothing. It is a component so that only a call that needs a person runs the effect. */
export function DrawsCall({ id }: { id: string }): null {
  useDraws(id);
  return null;
}
