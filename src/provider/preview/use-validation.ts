'use client';

import { useEffect, useMemo, useState } from 'react';
import { isStandardSchema } from '../../core/schema/standard-schema';
import { validate, type Validation } from '../../core/schema/validate';
import type { ToolParameters } from '../../core/tool';

/** The outcome of checking `input`, or nothing while an asynchronous schema is at work. */
export function useValidation(
  parameters: ToolParameters | undefined,
  input: Record<string, unknown>,
): Validation | undefined {
  const outcome = useMemo(
    () => (parameters ? validate(parameters, input) : { value: input }),
    [parameters, input],
  );
  const [settled, setSettled] = useState<{ outcome: unknown; validation: Validation }>();

  useEffect(() => {
    let isCurrent = true;
    if (outcome instanceof Promise)
      void outcome.then((validation) => isCurrent && setSettled({ outcome, validation }));
    return () => void (isCurrent = false);
  }, [outcome]);

  if (!(outcome instanceof Promise)) return outcome;
  if (settled?.outcome === outcome) return settled.validation;
  // A JSON Schema leaves valid input as it is, so the card need not wait for the validator to load.
  return parameters && isStandardSchema(parameters) ? settled?.validation : { value: input };
}
