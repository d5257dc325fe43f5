import type { RefusalKind } from '../core/refusal';

/** A fault in the request itself. Its message is for the browser. */
export class Refusal extends Error {
  /** Set where the browser can go on by leaving something out. */
  readonly kind?: RefusalKind;

  constructor(
    message: string,
    readonly status = 400,
  ) {
    super(message);
  }
}
