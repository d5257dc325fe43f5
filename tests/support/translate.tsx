import { Component, type ReactNode } from 'react';
import { expect } from 'vitest';

/**
 * Does what Chrome's page translation does: it replaces each text node outside `translate="no"` with a copy
 * inside two `<font>` elements. The words are kept, so that the page can be compared with an untouched one.
 */
export function translate(root: Element) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    const parent = node.parentElement;
    if (!node.data.trim() || !parent.translate || parent.matches('font, textarea')) continue;
    const outer = document.createElement('font');
    outer.appendChild(document.createElement('font')).textContent = node.data;
    node.replaceWith(outer);
  }
}

class ShowError extends Component<{ children: ReactNode }> {
  state = { error: undefined };
  static getDerivedStateFromError = (error) => ({ error });
  render() {
    return this.state.error ? <p data-crash>{String(this.state.error)}</p> : this.props.children;
  }
}

/** Draws its children twice: one copy to translate, and one that says what the first must show. */
export function Twins({ children }: { children: ReactNode }) {
  return ['original', 'translated'].map((name) => (
    <div key={name} data-twin={name}>
      <ShowError>{children}</ShowError>
    </div>
  ));
}

export const twin = (name: 'original' | 'translated') => document.querySelector(`[data-twin=${name}]`);

/** Fails if either copy has crashed, or if the translated one shows other words than the original. */
export async function expectTwinsAlike() {
  const wordsOf = (name) => twin(name).textContent;
  // A running card's seconds tick in each copy at a slightly different moment.
  const deadline = performance.now() + 400;
  while (wordsOf('translated') !== wordsOf('original') && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  expect(document.querySelector('[data-crash]')?.textContent).toBeUndefined();
  expect(wordsOf('translated')).toBe(wordsOf('original'));
}
