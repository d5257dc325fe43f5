import type { Modules } from './loaders';

/** A browser begins with none of the modules that `served.ts` gives a server. */
export const SERVED: Partial<Modules> = {};
