/** The server itself said that a request failed: with an HTTP `status`, or inside its stream. */
export class ServerFailure extends Error {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}
