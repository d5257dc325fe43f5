'use client';

import { createContext, useContext, type Context } from 'react';
import { ENGLISH } from './english';
import type { ToolCardLabels } from './labels';

export const LabelsContext: Context<ToolCardLabels> = /* @__PURE__ */ createContext(ENGLISH);

/** The words in force here: English, unless a theme above gives others. */
export function useLabels(): ToolCardLabels {
  return useContext(LabelsContext);
}
