import { memo, type ComponentType, type ReactElement } from 'react';

export interface GlyphProps {
  className?: string;
  color?: string;
  size?: number;
}

/** Hides an icon from screen readers. Each of our icons stands beside a word or inside a named control. */
export function decorative(Icon: ComponentType<GlyphProps>): ComponentType<GlyphProps> {
  return memo(function Glyph(props: GlyphProps): ReactElement {
    return <Icon aria-hidden {...props} />;
  });
}
