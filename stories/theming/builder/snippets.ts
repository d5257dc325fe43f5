import type { AgentThemeConfig } from 'toolcards';

export type BuiltTheme = Pick<
  AgentThemeConfig,
  'accentColor' | 'colorScheme' | 'fontFamily' | 'radius' | 'density' | 'appearance'
> & { fontSize?: number };

const RADII = { sharp: '0px', soft: '10px', round: '16px', pill: '24px' };

function given(values: Record<string, string | number | undefined>): [string, string | number][] {
  return Object.entries(values).filter((entry): entry is [string, string | number] => !!entry[1]);
}

export function asProps(theme: BuiltTheme): string {
  const props = given(theme).map(([name, value]) =>
    typeof value === 'number' ? `  ${name}={${value}}\n` : `  ${name}="${value}"\n`,
  );
  return `<ToolCardTheme\n${props.join('')}>\n  {children}\n</ToolCardTheme>`;
}

const LIGHT = { '--tc-dark': '0', '--tc-color-scheme': 'light' };
const DARK = { '--tc-dark': '1', '--tc-color-scheme': 'dark' };

function rule(tokens: Record<string, string | number | undefined>): string {
  const lines = given(tokens).map(([name, value]) => `  ${name}: ${value};\n`);
  return `.agent-theme {\n${lines.join('')}}`;
}

/** The whole theme as tokens, for a class on any ancestor of the cards. */
export function asCss({
  accentColor,
  fontFamily,
  fontSize,
  radius,
  density,
  colorScheme,
  appearance,
}: BuiltTheme): string {
  const note = appearance === 'quiet' ? '/* Give the same element data-tc-appearance="quiet". */\n' : '';
  const base =
    note +
    rule({
      '--tc-accent': accentColor,
      '--tc-font': fontFamily,
      '--tc-radius': radius && RADII[radius],
      ...(density === 'compact' && { '--tc-space': '3px', '--tc-font-size': '12.5px' }),
      ...(fontSize && { '--tc-font-size': `${fontSize}px` }),
      ...(colorScheme && (colorScheme === 'dark' ? DARK : LIGHT)),
    });
  if (colorScheme !== 'auto') return base;
  return `${base}\n\n@media (prefers-color-scheme: dark) {\n${rule(DARK).replace(/^/gm, '  ')}\n}`;
}
