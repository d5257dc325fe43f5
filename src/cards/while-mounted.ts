'use client';

import { useClientLayoutEffect } from '../primitives/use-client-layout-effect';

/** Draws nothing, and reports whether the elements beside it are shown. */
export function WhileMounted({ report }: { report: (isMounted: boolean) => void }): null {
  useClientLayoutEffect(() => {
    report(true);
    return () => report(false);
  }, [report]);
  return null;
}
