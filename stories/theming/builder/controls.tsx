import { useId, type ReactElement } from 'react';
import type { BuiltTheme } from './snippets';

const ACCENTS = {
  Indigo: '#4f46e5',
  Sky: '#0ea5e9',
  Teal: '#0d9488',
  Lime: '#a3e635',
  'Pale yellow': '#fef08a',
  Orange: '#f97316',
  Pink: '#db2777',
  'Near black': '#0a0a0a',
};

interface ChoiceProps<Value> {
  legend: string;
  options: Record<string, Value>;
  value: Value;
  onChange: (value: Value) => void;
}

function Choice<Value>({ legend, options, value, onChange }: ChoiceProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="builder-choice">
        {Object.entries(options).map(([label, option]) => (
          <label key={label}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface ControlsProps {
  theme: BuiltTheme;
  onChange: (change: BuiltTheme) => void;
}

export function Controls({ theme, onChange }: ControlsProps): ReactElement {
  return (
    <>
      <fieldset>
        <legend>Accent</legend>
        <div className="builder-swatches">
          {Object.entries(ACCENTS).map(([name, accentColor]) => (
            <button
              key={name}
              type="button"
              aria-label={name}
              aria-pressed={accentColor === theme.accentColor}
              style={{ background: accentColor }}
              onClick={() => onChange({ accentColor })}
            />
          ))}
        </div>
        <label className="builder-picker">
          <input
            type="color"
            value={theme.accentColor}
            onChange={(event) => onChange({ accentColor: event.target.value })}
          />
          Any colour <code>{theme.accentColor}</code>
        </label>
      </fieldset>
      <Choice<BuiltTheme['appearance']>
        legend="Appearance"
        options={{ Card: 'card', Quiet: 'quiet' }}
        value={theme.appearance}
        onChange={(appearance) => onChange({ appearance })}
      />
      <Choice<BuiltTheme['colorScheme']>
        legend="Scheme"
        options={{ Inherit: undefined, Light: 'light', Dark: 'dark', Auto: 'auto' }}
        value={theme.colorScheme}
        onChange={(colorScheme) => onChange({ colorScheme })}
      />
      <Choice<BuiltTheme['radius']>
        legend="Radius"
        options={{ Sharp: 'sharp', Soft: 'soft', Round: 'round', Pill: 'pill' }}
        value={theme.radius}
        onChange={(radius) => onChange({ radius })}
      />
      <Choice<BuiltTheme['density']>
        legend="Density"
        options={{ Comfortable: 'comfortable', Compact: 'compact' }}
        value={theme.density}
        onChange={(density) => onChange({ density })}
      />
      <Choice
        legend="Font"
        options={{
          Inherit: undefined,
          Serif: "'Source Serif 4 Variable', serif",
          Mono: "'JetBrains Mono', monospace",
        }}
        value={theme.fontFamily}
        onChange={(fontFamily) => onChange({ fontFamily })}
      />
      <Choice
        legend="Font size"
        options={{ Default: undefined, '12 px': 12, '15 px': 15, '16 px': 16 }}
        value={theme.fontSize}
        onChange={(fontSize) => onChange({ fontSize })}
      />
    </>
  );
}
