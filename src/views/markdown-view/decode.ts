import { characterEntitiesHtml4 } from 'character-entities-html4';

/** Resolves `&amp;` and the other names of HTML 4, which the lexer leaves as written. */
export function decode(text: string): string {
  return text.replace(/&(\w+);/g, (reference, name: string) => {
    if (name === 'apos') return "'";
    return Object.hasOwn(characterEntitiesHtml4, name) ? (characterEntitiesHtml4[name] as string) : reference;
  });
}
