'use client';

import { createContext, type Context } from 'react';

/** Whether the call stands on its parent's rail. It is a row there, and that parent shows whatever waits. */
export const OnRailContext: Context<boolean> = /* @__PURE__ */ createContext(false);
