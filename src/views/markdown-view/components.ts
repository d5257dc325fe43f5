'use client';

import { createContext, type ComponentType, type ReactNode } from 'react';

export interface MarkdownLinkProps {
  /** An absolute `http`, `https` or `mailto` address, or a relative one that stays on the page's own origin. */
  href: string;
  /** The tooltip, which is the address. */
  title: string;
  /** Given for an absolute address only, so that the props can be spread on a router's link. */
  target?: '_blank';
  rel?: 'noreferrer';
  children: ReactNode;
}

export interface MarkdownCodeProps {
  code: string;
  /** The first word after the opening fence. */
  language?: string;
}

export interface MarkdownComponents {
  /** Draws every link. With it, relative addresses are links too. */
  Link?: ComponentType<MarkdownLinkProps>;
  /** Draws every code block. */
  Code?: ComponentType<MarkdownCodeProps>;
}

export const ComponentsContext = /* @__PURE__ */ createContext<MarkdownComponents>({});
