'use client';

import { useMemo } from 'react';
import { joinSecrets, secretsOf, type Secrets } from '../../core/values/secrets';
import { joinKeys } from '../../core/values/sensitive';
import { useIsApproval, useMasking } from '../call-scope';

/** The secrets of the surrounding call, together with those that `value` holds under any sensitive key. */
export function useSecrets(value: unknown, sensitive?: readonly string[]): Secrets {
  const outer = useMasking().secrets;
  const besideAllow = useIsApproval();
  // The list is compared by content, since it is usually written inline.
  const keys = JSON.stringify(joinKeys(outer.keys, sensitive));
  return useMemo(
    () =>
      keys === '[]'
        ? outer
        : joinSecrets(outer, secretsOf([value], JSON.parse(keys) as string[], { besideAllow })),
    [outer, value, keys, besideAllow],
  );
}
