'use client';

import { Component, type ComponentType, type ReactElement } from 'react';
import { ToolGlyph } from '../icons';

export type ToolIcon = ComponentType<{ size?: number; color?: string }>;

/** Draws a tool's icon, or the default one if it throws: a broken icon must not take the card with it. */
export class IconBoundary extends Component<{ icon?: ToolIcon }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactElement {
    const Icon = !this.state.failed && this.props.icon;
    if (!Icon) return <ToolGlyph className="" />;
    // CSS sets the line width. Tabler's `stroke` prop would too, but Lucide and Heroicons read it as a colour.
    return <Icon size={16} color="currentColor" />;
  }
}
