import { characterEntitiesHtml4 } from 'character-entities-html4';
import Slugger from 'github-slugger';
import { Lexer, type MarkedToken, type Token } from 'marked';
import type { KnowledgeBaseDocument } from './knowledge-base';

export interface Passage {
  /** The page's title, then the headings down to this passage. */
  trail: string[];
  url: string;
  content: string;
}

interface Section {
  depth: number;
  trail: string[];
  url: string;
  text: string;
}

const MAX_PASSAGE_LENGTH = 2000;
// The first line must look like a setting: a page may also open with a horizontal rule.
const FRONT_MATTER =
  /^(---|\+\+\+)[ \t]*\n(?:(?=(?:#.*\n|\n)*["']?[\w.-]+["']? *[:=])[^]*?\n)??\1[ \t]*(?:\n|$)/;
const CUSTOM_ANCHOR = /\{#([^\s{}]+)\}$/;

/** A page as one passage for each heading, or several where its text is long. */
export function splitPage(page: KnowledgeBaseDocument): Passage[] {
  return readSections(page).flatMap(({ depth, trail, url, text }, index, sections) => {
    const contents = cutToLength(text.trimEnd().replace(/^\s*\n/, ''));
    if (contents.length > 0) return contents.map((content) => ({ trail, url, content }));
    // A heading with no text needs no passage if it has subsections, because they carry its words.
    return (sections[index + 1]?.depth ?? 0) > depth ? [] : { trail, url, content: '' };
  });
}

function readSections({ title, url, content }: KnowledgeBaseDocument): Section[] {
  // Trimming also drops a byte order mark.
  const markdown = content
    .replaceAll('\0', '')
    .trimStart()
    .replace(/\r\n?/g, '\n')
    .normalize()
    .replace(FRONT_MATTER, '');
  const slugger = new Slugger();
  const top: Section = { depth: 0, trail: title ? [title] : [], url, text: '' };
  const sections = [top];
  let open = [top];

  for (const token of new Lexer().blockTokens(markdown) as MarkedToken[]) {
    if (token.type !== 'heading') {
      sections.at(-1)!.text += token.raw;
      continue;
    }
    const heading = plainText(Lexer.lexInline(token.text.replace(CUSTOM_ANCHOR, ''))).trim();
    const anchor = CUSTOM_ANCHOR.exec(token.text)?.[1] ?? slugger.slug(heading);
    if (sections.length === 1 && heading.toLowerCase() === title.normalize().toLowerCase()) continue;

    open = open.filter(({ depth }) => depth < token.depth);
    const section = {
      depth: token.depth,
      trail: [...open.at(-1)!.trail, heading].filter(Boolean),
      // A fragment that is already in the URL may be the page's route, so it is not replaced.
      url: anchor && !url.includes('#') ? `${url}#${anchor}` : url,
      text: '',
    };
    open.push(section);
    sections.push(section);
  }
  return sections;
}

function plainText(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'html' || token.type === 'image') return '';
      if ('tokens' in token && token.tokens) return plainText(token.tokens);
      if (token.type === 'text') return token.text.replace(/&(\w+);/g, resolveReference);
      return 'text' in token ? token.text : ' ';
    })
    .join('');
}

function resolveReference(reference: string, name: string): string {
  return Object.hasOwn(characterEntitiesHtml4, name) ? characterEntitiesHtml4[name]! : reference;
}

/** Cuts between paragraphs where it can, else between lines, sentences or words. */
function cutToLength(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    let piece = text.slice(start, start + MAX_PASSAGE_LENGTH);
    if (start + piece.length < text.length) {
      const cut = ['\n\n', '\n', '. ', '。', ' ']
        .map((gap) => piece.lastIndexOf(gap) + gap.length)
        .find((end) => end > MAX_PASSAGE_LENGTH / 4);
      piece = piece.slice(0, cut).replace(/[\ud800-\udbff]$/, '');
    }
    start += piece.length;
    if (piece.trim()) pieces.push(piece.trimEnd());
  }
  return pieces;
}
