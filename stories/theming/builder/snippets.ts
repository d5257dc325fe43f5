import type { AgentThemeConfig } from 'toolcards';

export type BuiltTheme = Omit<AgentThemeConfig, 'labels' | 'fontSize'> & { fontSize?: number };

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

/** Scheme and density are attributes, so the rule comes with the element that it is meant for. */
export function asCss(theme: BuiltTheme): string {
  const attributes = given({
    class: 'agent-theme',
    'data-tc-scheme': theme.colorScheme,
    'data-tc-density': theme.density,
  }).map(([name, value]) => `${name}="${value}"`);
  const tokens = given({
    '--tc-accent': theme.accentColor,
    '--tc-font': theme.fontFamily,
    '--tc-font-size': theme.fontSize && `${theme.fontSize}px`,
    '--tc-radius': theme.radius && RADII[theme.radius],
  }).map(([name, value]) => `  ${name}: ${value};\n`);
  return `/* <div ${attributes.join('\n        ')}> */\n.agent-theme {\n${tokens.join('')}}`;
}
