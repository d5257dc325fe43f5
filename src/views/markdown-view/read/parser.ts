import MarkdownIt from 'markdown-it';
import { displayMath, plainLine } from './block-rules';
import { unpairCode, withModelEmphasis } from './emphasis';
import { asWritten, backslash, brackets, cellBreak, words } from './inline-rules';

const OPTIONS = { html: false, maxNesting: 32 };

let parser: MarkdownIt | undefined;

function createParser(): MarkdownIt {
  // With HTML unknown to the parser, a tag is ordinary text. A link's definition stays a line of text too.
  const created = new MarkdownIt(OPTIONS).disable('reference');
  // An address is kept as written, and judged where it is drawn.
  created.validateLink = () => true;
  created.normalizeLink = created.normalizeLinkText = (address) => address;

  created.block.ruler.before('table', 'plain_line', plainLine);
  created.block.ruler.before('table', 'display_math', displayMath, { alt: ['paragraph'] });
  created.inline.ruler.at('text', words);
  created.inline.ruler.at('escape', backslash);
  created.inline.ruler.before('escape', 'as_written', asWritten);
  created.inline.ruler.before('link', 'brackets', brackets);
  created.inline.ruler.before('autolink', 'cell_break', cellBreak);
  created.inline.ruler2.after('balance_pairs', 'unpair', unpairCode);
  created.inline.State = withModelEmphasis(created.inline.State);
  return created;
}

/** markdown-it, set up so that what is not clearly markup stays as written. */
export function getParser(): MarkdownIt {
  return (parser ??= createParser());
}
