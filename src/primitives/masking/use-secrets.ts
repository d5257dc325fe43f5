'use client';

import { useMemo } from 'react';
import { joinSecrets, NO_SECRETS, secretsOf, type Secrets } from '../../core/values/secrets';
import { useMasking } from '../call-scope';

/** The secrets of the surrounding call, together with those that `value` holds under any sensitive key. */
export function useSecrets(value: unknown, sensitive: readonly string[] = []): Secrets {
  const outer = useMasking().secrets;
  // The list is compared by content, since it is usually written inline.
  const keys = JSON.stringify(sensitive);
  return useMemo(() => {
    if (outer === NO_SECRETS && keys === '[]') return outer;
    return joinSecrets(outer, secretsOf([value], JSON.parse(keys) as string[]));
  }, [outer, value, keys]);
}
