import type { KeyboardEvent } from 'react';
import { isComposing } from '../../primitives/is-composing';

export function isSendKey(event: KeyboardEvent, isTouchScreen: boolean): boolean {
  if (event.key !== 'Enter' || event.shiftKey || isComposing(event.nativeEvent)) return false;
  // A keyboard on the screen has no Shift+Enter. One that is plugged in can still send.
  return !isTouchScreen || event.ctrlKey || event.metaKey;
}
