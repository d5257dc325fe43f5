import { getDefaults, Lexer, Tokenizer, type MarkedToken } from 'marked';

/** A text's top-level blocks, and how many of them no further text can change. */
export interface Parsed {
  blocks: readonly MarkedToken[];
  settledCount: number;
  /** The source of the settled blocks. */
  settledText: string;
}

/** Anything nested deeper shows as its source. */
export const MAX_DEPTH = 24;

const NOTHING: Parsed = { blocks: [], settledCount: 0, settledText: '' };

function lex(source: string): { blocks: MarkedToken[]; definesLinks: boolean } {
  // With HTML unknown to the lexer, a tag is ordinary text and the Markdown around it still works.
  const tokenizer = Object.assign(new Tokenizer(), { html: () => undefined, tag: () => undefined });
  // The lexer gets its own options, because the app may have changed marked's shared ones.
  const lexer = new Lexer({ ...getDefaults(), breaks: true, tokenizer });
  try {
    const blocks = lexer.lex(source);
    return { blocks: blocks as MarkedToken[], definesLinks: Object.keys(blocks.links).length > 0 };
  } catch {
    // Very deep nesting overflows the stack. The text then shows as a code block.
    return { blocks: [{ type: 'code', raw: source, text: source }], definesLinks: false };
  }
}

/** Parses `text`. If it continues the text of `before`, the blocks that had settled are reused. */
export function parseMarkdown(text: string, before: Parsed = NOTHING): Parsed {
  const source = text.replace(/\r\n?/g, '\n');
  const base = source.startsWith(before.settledText) ? before : NOTHING;
  const { blocks: fresh, definesLinks } = lex(source.slice(base.settledText.length));
  // A link definition reaches every block, earlier ones too, so a text with one is read whole.
  if (definesLinks) return { ...NOTHING, blocks: base === NOTHING ? fresh : lex(source).blocks };

  // The last block can still join the one before it, as "2" does once it becomes "2. Next".
  const open = fresh.flatMap((block, index) => (block.type === 'space' ? [] : [index])).at(-2) ?? 0;
  let { settledCount } = base;
  let settledEnd = base.settledText.length;
  let end = settledEnd;
  for (const [index, { raw }] of fresh.slice(0, open).entries()) {
    if (!source.startsWith(raw, end)) break;
    end += raw.length;
    if (!source.endsWith('\n\n', end)) continue;
    settledCount = base.settledCount + index + 1;
    settledEnd = end;
  }
  return {
    blocks: [...base.blocks.slice(0, base.settledCount), ...fresh],
    settledCount,
    settledText: source.slice(0, settledEnd),
  };
}
