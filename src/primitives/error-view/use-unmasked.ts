'use client';

import { mapTexts, type Json } from '../../core/values/json';
import { useMasking } from '../call-scope';

/** Messages of the surrounding call with their real text. They are translated so, and the result is masked whole. */
export function useUnmasked<Messages>(messages: Messages): Messages {
  return mapTexts(messages as Json, useMasking().unmask) as Messages;
}
