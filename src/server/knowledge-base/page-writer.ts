import { captionOf, hidesContent, type Tag } from './read-tag';

export interface Line {
  text: string;
  isCode: boolean;
}

const MAX_OPEN_ELEMENTS = 100;
const BLOCK = /^(blockquote|d[dlt]|details|div|figcaption|hr|li|[ou]l|p|pre|section|summary|table|tr)$/;
const CLOSED_BY_SIBLING = /^(d[dt]|li|option|p|t[dhr])$/;
const HEADING = /^h([1-6])$/;

/** Collects a page's lines, and follows its elements to leave out what they hide. */
export class PageWriter {
  readonly lines: Line[] = [{ text: '', isCode: false }];
  #open: { name: string; hides: boolean; isCode: boolean }[] = [];
  #heading: { depth: number; id: string | undefined; text: string } | undefined;
  #breakIsDue = false;

  readonly #isEverClosed: (name: string) => boolean;

  /** `isEverClosed` tells an element from a word in angle brackets, as in `List<String>`. */
  constructor(isEverClosed: (name: string) => boolean) {
    this.#isEverClosed = isEverClosed;
  }

  get isInElement(): boolean {
    return this.#open.some(({ name }) => this.#isEverClosed(name));
  }

  write(text: string, isCode = false): void {
    const parent = this.#open.at(-1);
    if (parent?.hides || !text) return;
    if (this.#heading) {
      this.#heading.text += text;
      return;
    }
    for (const [index, piece] of text.split('\n').entries()) {
      const needsBreak = this.#breakIsDue && piece.trim() !== '';
      if (index > 0 || needsBreak) {
        this.lines.push({ text: '', isCode: false });
        this.#breakIsDue = false;
      }
      const line = this.lines.at(-1)!;
      line.text += piece;
      if (isCode || parent?.isCode) line.isCode = true;
    }
  }

  tag(tag: Tag, isAlone: boolean): void {
    const { name, kind } = tag;
    const closesSibling = CLOSED_BY_SIBLING.test(name) && this.#open.at(-1)?.name === name;
    if (kind === 'close' || closesSibling) this.#close(name);

    const parent = this.#open.at(-1);
    const hides = Boolean(parent?.hides) || hidesContent(tag, this.#isEverClosed(name));
    if (kind === 'open' && (this.#open.length < MAX_OPEN_ELEMENTS || (hides && !parent?.hides))) {
      this.#open.push({ name, hides, isCode: Boolean(parent?.isCode) || /^(pre|CodeBlock)$/.test(name) });
    }
    if (hides) return;

    const depth = Number(HEADING.exec(name)?.[1]);
    if (depth && kind === 'open' && this.#isEverClosed(name)) {
      this.#heading ??= { depth, id: tag.attributes.get('id'), text: '' };
    }
    // A component in a heading is a badge or an icon, whose props are no part of the anchor.
    const caption = isAlone ? captionOf(tag) : '';
    if (caption) this.write(caption);
    if (name === 'br' || (/^t[dh]$/.test(name) && kind === 'close')) this.write(' ');
    else if (caption || (BLOCK.test(name) && !isAlone)) this.#breakIsDue = true;
  }

  #close(name: string): void {
    const index = this.#open.map((element) => element.name).lastIndexOf(name);
    if (index >= 0) this.#open.length = index;
    if (HEADING.test(name)) this.endHeading();
  }

  endHeading(): void {
    if (!this.#heading) return;
    const { depth, id, text } = this.#heading;
    this.#heading = undefined;
    this.write(`\n${'#'.repeat(depth)} ${text.replace(/\s+/g, ' ').trim()}${id ? ` {#${id}}` : ''}\n`);
  }
}
