/** A random UUID. `crypto.randomUUID` is missing on pages served over plain HTTP. */
export function createId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  let used = 0;
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => ((bytes[used++] ?? 0) % 16).toString(16));
}
