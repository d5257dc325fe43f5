/**
 * `cards-statuses--done` becomes `cards-statuses/done`, so that each page of stories has a folder of baselines.
 * Vitest drops what is not ASCII from a name, which would give two stories one baseline, so that is spelt out.
 */
export function shotName(storyId: string): string {
  return storyId
    .replace('--', '/')
    .replace(/[^\w/-]/gu, (letter) => `u${letter.codePointAt(0)!.toString(16)}`);
}

export function shotFile(shot: string, scheme: string): string {
  return `${shot}.${scheme}.png`;
}
