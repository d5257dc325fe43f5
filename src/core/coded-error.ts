import { joinSentences, type ErrorSentence } from './sentences';

/** An error that keeps the codes of its sentences on the way to whatever catches it. */
export class CodedError extends Error {
  readonly #sentences: ErrorSentence[];

  constructor(said: string | ErrorSentence | ErrorSentence[], options?: ErrorOptions) {
    const sentences = typeof said === 'string' ? [{ message: said }] : [said].flat();
    super(joinSentences(sentences), options);
    this.#sentences = sentences;
  }

  /** The sentences of a thrown value, if it is such an error and the app has not changed its message. */
  static sentencesOf(thrown: unknown): ErrorSentence[] | undefined {
    const isOurs = typeof thrown === 'object' && thrown !== null && #sentences in thrown;
    return isOurs && thrown.message === joinSentences(thrown.#sentences) ? thrown.#sentences : undefined;
  }
}
