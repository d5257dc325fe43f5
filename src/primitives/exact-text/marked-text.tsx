import type { ReactNode } from 'react';

// The first group holds the places where an invisible character is part of ordinary writing, in order:
// emoji sequences, keycaps, the three subdivision flags, one joiner after an Arabic or Indic letter, and
// line breaks and tabs. Whatever else draws nothing, or passes for a space, is matched alone.
export const INVISIBLE =
  /(\p{ExtPict}(?:[\ufe0f\p{EMod}]?\u200d\p{ExtPict})+\ufe0f?|\p{ExtPict}[\ufe0e\ufe0f]|[#*\d]\ufe0f\u20e3|\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}|[\u0620-\u0dff][\u200c\u200d]|\r?\n|\t)|[\p{Cc}\p{Cs}\p{DI}\u2000-\u200a\u2028\u2029\u205f\u2800\ufff9-\ufffc]/gu;

/** Text in which invisible, control and direction-changing characters show as marked code points. */
export function MarkedText({ children: text }: { children: string }): ReactNode {
  // Nearly every text has nothing to mark, and `matchAll` copies the pattern each time.
  if (text.search(INVISIBLE) < 0) return text;
  const parts: ReactNode[] = [];
  let done = 0;
  for (const { 0: found, 1: ordinary, index } of text.matchAll(INVISIBLE)) {
    if (ordinary) continue;
    parts.push(
      text.slice(done, index),
      <span key={index} className="tc-code-point" dir="ltr">
        {`U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`}
      </span>,
    );
    done = index + found.length;
  }
  return [...parts, text.slice(done)];
}
