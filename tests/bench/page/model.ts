export type ModelEvent =
  | { type: 'text'; delta: string }
  | { type: 'call'; id: string }
  | { type: 'arguments'; id: string; delta: string }
  /** The arguments are whole, and the server runs the tool. */
  | { type: 'run'; id: string }
  | { type: 'result'; id: string; result: Record<string, unknown> };

/** A stand-in for the network: a scenario writes events, and the contender under test reads them. */
export class Model {
  #response: ReadableStreamDefaultController<ModelEvent> | undefined;

  get isAsked(): boolean {
    return this.#response !== undefined;
  }

  respond(): ReadableStream<ModelEvent> & AsyncIterable<ModelEvent> {
    return new ReadableStream<ModelEvent>({
      start: (controller) => void (this.#response = controller),
      cancel: () => void (this.#response = undefined),
    });
  }

  emit(...events: ModelEvent[]): void {
    if (!this.#response) throw new Error('The chat is not reading a response.');
    for (const event of events) this.#response.enqueue(event);
  }

  finish(): void {
    this.#response?.close();
    this.#response = undefined;
  }
}
