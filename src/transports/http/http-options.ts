/** What every HTTP transport takes. */
export interface HttpTransportOptions {
  /** Extra request headers. A function is called before each request, so it can fetch a fresh token. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** Extra fields for the JSON body. One that the protocol also sends replaces the protocol's. */
  body?: Record<string, unknown>;
  credentials?: RequestCredentials;
  /** Used instead of the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Fails a request after this long without a byte from the server. Five minutes by default; may be `Infinity`. */
  idleTimeoutMs?: number;
  /**
   * Whether a picture in a tool's result goes to the model as a picture, and not as a note. On by default,
   * except for `agUiTransport`.
   */
  toolPictures?: boolean;
}
