import type { Cell } from './variants';

export interface Destination extends Cell {
  /** A link loads the Storybook anew, so it carries the toolbar's choice. */
  scheme: string;
}

/** Relative to `iframe.html`, so that it holds wherever the Storybook is served. */
export function storyLink({ variant, status, scheme }: Destination): string {
  return `./?path=/story/cards-gallery--${variant}&args=status:${status}&globals=scheme:${scheme}`;
}

export function codeLink(cell: Destination): string {
  return `${storyLink(cell)}&addonPanel=storybook/docs/panel&panel=bottom`;
}
