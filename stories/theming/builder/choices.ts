import type { BuiltTheme } from './snippets';

export type ChoiceName = Exclude<keyof BuiltTheme, 'accentColor'>;

/** What the builder offers, by the word on each button. The fonts are ones that a system already has. */
export const CHOICES: {
  [Name in ChoiceName]: { legend: string; options: Record<string, BuiltTheme[Name]> };
} = {
  appearance: { legend: 'Appearance', options: { Card: 'card', Quiet: 'quiet' } },
  colorScheme: {
    legend: 'Scheme',
    options: { Inherit: undefined, Light: 'light', Dark: 'dark', Auto: 'auto' },
  },
  radius: { legend: 'Radius', options: { Sharp: 'sharp', Soft: 'soft', Round: 'round', Pill: 'pill' } },
  density: { legend: 'Density', options: { Comfortable: 'comfortable', Compact: 'compact' } },
  fontFamily: {
    legend: 'Font',
    options: {
      Inherit: undefined,
      Serif: 'Charter, Georgia, serif',
      Mono: 'ui-monospace, Menlo, Consolas, monospace',
    },
  },
  fontSize: { legend: 'Font size', options: { Default: undefined, '12 px': 12, '15 px': 15, '16 px': 16 } },
};

export const CHOICE_NAMES = Object.keys(CHOICES) as ChoiceName[];

/** `#rrggbb`, from three or six hex digits with or without their `#`. */
export function readHex(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
