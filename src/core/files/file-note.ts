/** What the model reads in place of a file that it does not get. */
export function fileNote({ name, mediaType }: { name?: string; mediaType: string }, reason: string): string {
  return `(The file ${JSON.stringify(name || mediaType)} is not included: ${reason}.)`;
}
