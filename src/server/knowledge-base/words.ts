import { stemmer } from 'stemmer';

// A search ignores accents, and the vowel points that Hebrew and Arabic may omit. In other scripts a mark
// changes the word, so it stays.
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670]|[\u0640\u00ad]/g;
const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', đ: 'd', ł: 'l', ø: 'o', œ: 'oe', ς: 'σ' };
const SPECIAL_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー`;
const SOUTHEAST_ASIAN = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUN = new RegExp(
  String.raw`([${CJK}]+)|([${SOUTHEAST_ASIAN}]+)|(?:(?![${CJK}${SOUTHEAST_ASIAN}])[\p{L}\p{N}\p{M}])+`,
  'gu',
);

/** Common English words that say nothing about what a question is looking for. */
const FILLER = new Set(
  (
    'a about an and are as at be by can could do does for from how i if in is it me my of on or please ' +
    's should that the there this to was we what when where which who why will with would you your'
  ).split(' '),
);

/** The words to index. A lone Chinese character can be a word, so each is kept beside the pairs. */
export function textWords(text: string): string[] {
  return splitWords(text, (characters) => [...characters, ...pairs(characters)]);
}

export function queryWords(query: string): string[] {
  const words = splitWords(query, (characters) => (characters.length > 1 ? pairs(characters) : characters));
  const telling = words.filter((word) => !FILLER.has(word));
  // What a person writes as two words, a page may write as one: "timeout", or `cardTitle`.
  const joined = pairs(words).filter((_, index) => !FILLER.has(words[index]!));
  return [...new Set(telling.length > 0 ? [...telling, ...joined] : words)];
}

/**
 * Reduces words to their stems, so that "rotating" matches "rotate". It caches them, because stemming is
 * slow.
 */
export function createStemmer(): (word: string) => string {
  const stems = new Map<string, string>();
  return (word) => {
    let stem = stems.get(word);
    if (stem === undefined) stems.set(word, (stem = stemmer(word)));
    return stem;
  };
}

function splitWords(text: string, splitCjk: (characters: string[]) => string[]): string[] {
  // ASCII text takes a faster path that gives the same words.
  if (!/[^\p{ASCII}]/u.test(text)) return text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const words: string[] = [];
  for (const [run, cjk, southeastAsian] of fold(text).matchAll(RUN)) {
    if (cjk) for (const word of splitCjk([...cjk])) words.push(word);
    else if (southeastAsian) for (const word of dictionaryWords(southeastAsian)) words.push(word);
    else words.push(run);
  }
  return words;
}

function fold(text: string): string {
  return (
    text
      // A sign such as ™ would otherwise turn into letters and join the word before it.
      .replace(/[™℠]/g, ' ')
      .normalize('NFKD')
      // The round trip turns ß and ẞ into ss, and ı into i.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .replace(OPTIONAL_MARKS, '')
      .replace(SPECIAL_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .normalize('NFC')
  );
}

/**
 * Pairs each character with the next. Pairs match a word anywhere in a text, whereas a dictionary may split
 * the text in the wrong place.
 */
function pairs(characters: string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character);
}

let segmenter: Intl.Segmenter | undefined;

function dictionaryWords(run: string): string[] {
  segmenter ??= new Intl.Segmenter('th', { granularity: 'word' });
  // Normalizing splits one Thai and one Lao vowel in two. The dictionary knows only their whole forms.
  const whole = run.replaceAll('\u0e4d\u0e32', '\u0e33').replaceAll('\u0ecd\u0eb2', '\u0eb3');
  return Array.from(segmenter.segment(whole), ({ segment }) => segment);
}
