// The first group holds the places where an invisible character is part of ordinary writing, in order:
// emoji sequences, keycaps, the three subdivision flags, one joiner after an Arabic or Indic letter, and
// line breaks and tabs. Whatever else draws nothing, or passes for a space, is matched alone.
export const INVISIBLE =
  /(\p{ExtPict}(?:[\ufe0f\p{EMod}]?\u200d\p{ExtPict})+\ufe0f?|\p{ExtPict}[\ufe0e\ufe0f]|[#*\d]\ufe0f\u20e3|\u{1f3f4}\u{e0067}\u{e0062}(?:\u{e0065}\u{e006e}\u{e0067}|\u{e0073}\u{e0063}\u{e0074}|\u{e0077}\u{e006c}\u{e0073})\u{e007f}|[\u0620-\u0dff][\u200c\u200d]|\r?\n|\t)|[\p{Cc}\p{Cs}\p{DI}\u2000-\u200a\u2028\u2029\u205f\u2800\ufff9-\ufffc]/gu;

/**
 * The same, with the spaces that ordinary prose uses, such as the no-break space. In a result they are
 * typography, but in a path or a command that is about to run they make it a different one.
 */
export const INVISIBLE_IN_APPROVAL: RegExp = /* @__PURE__ */ (() =>
  new RegExp(String.raw`${INVISIBLE.source}|[\u00a0\u1680\u202f\u3000]`, 'gu'))();
