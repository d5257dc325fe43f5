'use client';

import { createContext, type Context } from 'react';
import type { ToolPresentation } from '../../core/tool';

export interface CardState {
  open: boolean;
  /** Whether the call needs approval. */
  waiting: boolean;
  /** Whether the call has an open question. */
  asking: boolean;
  toggle: () => void;
  titleId: string;
  bodyId: string;
  tone: ToolPresentation['tone'];
}

/** Undefined for a part that stands outside a `ToolCardRoot`. */
export const CardContext: Context<CardState | undefined> = /* @__PURE__ */ createContext<
  CardState | undefined
>(undefined);
