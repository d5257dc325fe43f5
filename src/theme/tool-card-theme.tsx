'use client';

import { Slot } from 'radix-ui/slot';
import { forwardRef, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import type { LabelOverrides } from './labels/merge-labels';
import type { ToolCardClassNames, ToolCardComponents, ToolCardIcons } from './replacements';
import { useServedStyle } from './served-style';
import { ThemeContext } from './theme-context';
import { useInnerTheme } from './use-inner-theme';

/** Whatever is left out is inherited: from an outer theme, from CSS, or from the defaults. */
export interface AgentThemeConfig {
  /** Any CSS colour. Text and buttons get shades of it that have AA contrast. */
  accentColor?: string;
  /** `auto` follows the system's setting, in CSS. Cards are light unless told otherwise. */
  colorScheme?: 'light' | 'dark' | 'auto';
  /** A CSS font stack. By default cards take the page's. */
  fontFamily?: string;
  /** A number of pixels, or any CSS length. */
  fontSize?: number | string;
  /** The card's corners: 0, 10 (the default), 16 or 24 px. */
  radius?: 'sharp' | 'soft' | 'round' | 'pill';
  /** `compact` tightens the spacing, and the text unless a font size is set. */
  density?: 'comfortable' | 'compact';
  /** `quiet` draws a call as a line of muted text, and keeps a frame for one that waits for a person. */
  appearance?: 'card' | 'quiet';
  /** Any of the words on a card, and the `locale` of its counts and durations. May be written inline. */
  labels?: LabelOverrides;
  /** Your own `Button`. Define it outside any component, or React mounts each button anew on every render. */
  components?: Partial<ToolCardComponents>;
  /** Your own icons, by what they mean. */
  icons?: Partial<ToolCardIcons>;
  /** Classes to add to the parts, such as `{ header: 'px-2' }` for `tc-header`. */
  classNames?: ToolCardClassNames;
  /** `primary-first` puts Allow before Deny, Allow all before Deny all, and Send before Skip. */
  buttonOrder?: 'primary-last' | 'primary-first';
}

export interface ToolCardThemeProps extends AgentThemeConfig, ComponentPropsWithoutRef<'div'> {
  /** Sets the theme on the one child element, which keeps its own layout, and adds no element around it. */
  asChild?: boolean;
}

const RADII = { sharp: '0px', soft: '10px', round: '16px', pill: '24px' };

/** Sets tokens and labels for the cards inside it. It draws no box, so it changes no layout. */
export const ToolCardTheme = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolCardThemeProps>(
  function ToolCardTheme(
    {
      accentColor,
      colorScheme,
      fontFamily,
      fontSize,
      radius,
      density,
      appearance,
      labels,
      components,
      icons,
      classNames,
      buttonOrder,
      asChild,
      className,
      style,
      ...props
    },
    ref,
  ): ReactElement {
    // An ancestor may have set a derived token, which would win over the prop. `initial` clears that token.
    const tokens = {
      ...(accentColor && {
        '--tc-accent': accentColor,
        '--tc-accent-text': 'initial',
        '--tc-accent-fill': 'initial',
        '--tc-on-accent': 'initial',
      }),
      ...(fontFamily && { '--tc-font': fontFamily }),
      ...(fontSize && { '--tc-font-size': typeof fontSize === 'number' ? `${fontSize}px` : fontSize }),
      ...(radius && { '--tc-radius': RADII[radius], '--tc-radius-inner': 'initial' }),
      ...(density && { '--tc-space': 'initial' }),
    };

    const Root = asChild ? Slot : 'div';
    const layout = asChild ? undefined : { display: props.hidden ? 'none' : 'contents' };

    return (
      <ThemeContext.Provider value={useInnerTheme({ labels, components, icons, classNames, buttonOrder })}>
        <Root
          data-tc-scheme={colorScheme}
          data-tc-density={density}
          data-tc-appearance={appearance}
          data-boxless={asChild ? undefined : ''}
          {...props}
          ref={useServedStyle(ref)}
          className={className ? `tc-theme ${className}` : 'tc-theme'}
          style={{ ...layout, ...tokens, ...style }}
        />
      </ThemeContext.Provider>
    );
  },
);
