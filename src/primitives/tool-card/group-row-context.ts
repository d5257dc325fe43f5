'use client';

import { createContext, type Context } from 'react';

/** True where a group wants the next card drawn as a row. */
export const GroupRowContext: Context<boolean> = /* @__PURE__ */ createContext(false);
