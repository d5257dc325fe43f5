import '@fontsource-variable/source-serif-4/index.css';
import { useEffect, useState, type ReactElement } from 'react';
import { ToolCardTheme } from 'toolcards';
import { sampleCards } from '../../fixtures/calls';
import { LiveCards } from '../live-cards';
import { ContrastFigures } from './contrast-figures';
import { Controls } from './controls';
import { asCss, asProps, type BuiltTheme } from './snippets';
import './theme-builder.css';

function Snippet({ title, code }: { title: string; code: string }): ReactElement {
  const [outcome, setOutcome] = useState<{ code: string; word: string }>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(code).then(
      () => setOutcome({ code, word: 'Copied' }),
      () => setOutcome({ code, word: 'Could not copy' }),
    );

  return (
    <div className="builder-snippet" role="group" aria-label={title}>
      <div className="builder-bar">
        {title}
        <button type="button" aria-live="polite" onClick={() => void copy()}>
          {outcome?.code === code ? outcome.word : 'Copy'}
        </button>
      </div>
      <pre>{code}</pre>
    </div>
  );
}

const FIRST_THEME: BuiltTheme = {
  accentColor: '#4f46e5',
  appearance: 'card',
  radius: 'soft',
  density: 'comfortable',
};

/** Each story's theme. A docs page mounts its stories afresh when the toolbar's scheme changes. */
const kept = new Map<string, BuiltTheme>();

export function ThemeBuilder({ storyId }: { storyId: string }): ReactElement {
  const [theme, setTheme] = useState(kept.get(storyId) ?? FIRST_THEME);
  useEffect(() => void kept.set(storyId, theme), [storyId, theme]);
  const [round, setRound] = useState(0);

  return (
    <div className="builder">
      <div className="builder-panel">
        <Controls theme={theme} onChange={(change) => setTheme({ ...theme, ...change })} />
        <ContrastFigures accentColor={theme.accentColor} />
      </div>
      <div className="builder-preview">
        <div className="builder-bar">
          Every status. The buttons work.
          <button type="button" onClick={() => setRound(round + 1)}>
            Reset cards
          </button>
        </div>
        <div className="builder-stage" data-stage={theme.colorScheme}>
          <ToolCardTheme {...theme}>
            <LiveCards key={round} cards={Object.values(sampleCards)} />
          </ToolCardTheme>
        </div>
      </div>
      <div className="builder-result">
        <Snippet title="As props" code={asProps(theme)} />
        <Snippet title="As CSS" code={asCss(theme)} />
      </div>
    </div>
  );
}
