'use client';

import { createContext, useContext, type Context } from 'react';
import { ENGLISH } from './english';
import type { Labels } from './labels';

export const LabelsContext: Context<Labels> = /* @__PURE__ */ createContext(ENGLISH);

/** The words in force here: English, unless a theme above gives others. */
export function useLabels(): Labels {
  return useContext(LabelsContext);
}
