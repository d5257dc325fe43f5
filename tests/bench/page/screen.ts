import type { ReactElement } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import { check } from './check';
import { MARK } from './inputs';
import { nextFrame, until } from './pace';

/** How far from the end a search goes, so that it costs the same in a chat of any length. */
const LAST_CHARACTERS = 3000;
const OFFER = /^Show more|unchanged lines?/;

/** A box of fixed size on the page, and what a person can see in it. */
export class Screen {
  readonly element = document.body.appendChild(document.createElement('main'));
  readonly #root: Root = createRoot(this.element);

  async show(app: ReactElement): Promise<void> {
    this.#root.render(app);
    await until('something shows', () => this.element.firstChild);
  }

  /** How many different marks the page holds, on screen or not. */
  get markCount(): number {
    return new Set(this.element.textContent.match(MARK)).size;
  }

  /** Whether words near the end of the content are on screen. It lays out nothing that the browser has skipped. */
  showsNearEnd(words: string): boolean {
    const walker = document.createTreeWalker(this.element, NodeFilter.SHOW_TEXT);
    let tail = '';
    for (let node = walker.lastChild(); node && tail.length < LAST_CHARACTERS; node = walker.previousNode()) {
      // A live region may repeat the words for a screen reader.
      if (node.parentElement?.closest('[aria-live]:not([aria-live=off], [role=log]), [role=status]'))
        continue;
      tail = node.nodeValue + tail;
      const offset = tail.lastIndexOf(words);
      if (offset >= 0) return isOnScreen(node, offset);
    }
    return false;
  }

  /** Resolves after the frame that draws the words. */
  async untilNearEnd(words: string): Promise<void> {
    await nextFrame();
    await until(`"${words}" is on screen`, () => this.showsNearEnd(words));
  }

  /** The button with which a view of ours offers what it has not drawn. */
  get showMore(): HTMLElement | undefined {
    return [...this.element.querySelectorAll('button')].findLast((button) => OFFER.test(button.textContent));
  }

  async showMoreUntil(words: string): Promise<void> {
    await until(`"${words}" is in the page`, () => {
      if (this.element.textContent.includes(words)) return true;
      check(this.showMore, `"${words}" is not in the page, and no button offers more.`);
      this.showMore.click();
      return false;
    });
  }

  async remove(): Promise<void> {
    this.#root.unmount();
    this.element.remove();
    await nextFrame();
  }
}

function isOnScreen(text: Node, offset: number): boolean {
  if (!text.parentElement?.checkVisibility({ contentVisibilityAuto: true, visibilityProperty: true }))
    return false;
  const range = new Range();
  range.setStart(text, offset);
  range.setEnd(text, offset + 1);
  const { top, bottom, height } = range.getBoundingClientRect();
  return height > 0 && top >= 0 && bottom <= innerHeight;
}
