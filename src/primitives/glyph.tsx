'use client';

import { memo, type ComponentType, type ReactElement } from 'react';
import type { ToolCardIcon, ToolCardIcons } from '../theme/replacements';
import { useTheme } from '../theme/theme-context';

/** One of our icons, unless the theme has another. Screen readers skip it, since a word or a name goes with each. */
export function glyph(name: keyof ToolCardIcons, Own: ToolCardIcon): ComponentType<{ className?: string }> {
  return memo(function Glyph({ className = 'tc-glyph' }: { className?: string }): ReactElement {
    const Icon = useTheme().icons[name] ?? Own;
    return <Icon aria-hidden className={className} />;
  });
}
