// Safari ends a composition before the Enter that confirms it, and marks that key only by this code.
const IME_KEY_CODE = 229;

/** Whether a key belongs to an input method, and so must not send anything. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}
