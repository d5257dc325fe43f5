import type { Cell } from './variants';

/** Relative to `iframe.html`, so that it holds wherever the Storybook is served. */
export function storyLink({ variant, status }: Cell): string {
  return `./?path=/story/cards-gallery--${variant}&args=status:${status}`;
}

export function codeLink(cell: Cell): string {
  return `${storyLink(cell)}&addonPanel=storybook/docs/panel&panel=bottom`;
}
