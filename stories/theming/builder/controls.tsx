import { useId, useState, type ReactElement } from 'react';
import { CHOICE_NAMES, CHOICES, readHex } from './choices';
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

/** It keeps what is typed until the focus leaves, so that three digits do not turn into six on the way. */
function HexField({ value, onChange }: { value?: string; onChange: (hex: string) => void }): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      aria-label="Hex value"
      aria-invalid={typed !== undefined && !readHex(typed)}
      autoCapitalize="none"
      spellCheck={false}
      value={typed ?? value}
      onChange={({ target }) => {
        setTyped(target.value);
        const hex = readHex(target.value);
        if (hex) onChange(hex);
      }}
      onBlur={() => setTyped(undefined)}
    />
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
        <div className="builder-picker">
          <label>
            <input
              type="color"
              value={theme.accentColor}
              onChange={(event) => onChange({ accentColor: event.target.value })}
            />
            Any colour
          </label>
          <HexField value={theme.accentColor} onChange={(accentColor) => onChange({ accentColor })} />
        </div>
      </fieldset>
      {CHOICE_NAMES.map((name) => (
        <Choice<BuiltTheme[typeof name]>
          key={name}
          {...CHOICES[name]}
          value={theme[name]}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
    </>
  );
}
