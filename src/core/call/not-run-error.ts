import { CodedError } from '../coded-error';

/** What one of our own tools throws when it knows that its call had no effect. */
export class NotRunError extends CodedError {}
