import { useState, type ReactElement } from 'react';
import { ToolCardTheme } from 'toolcards';
import { sampleCards } from '../../fixtures/calls';
import { LiveCards } from '../live-cards';
import { ContrastFigures } from './contrast-figures';
import { Controls } from './controls';
import { toQuery, useKeptTheme } from './kept-theme';
import { asCss, asProps } from './snippets';
import './theme-builder.css';

function CopyButton({ code, label }: { code: string; label: string }): ReactElement {
  const [outcome, setOutcome] = useState<{ code: string; word: string }>();
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(code).then(
      () => setOutcome({ code, word: 'Copied' }),
      () => setOutcome({ code, word: 'Could not copy' }),
    );

  return (
    <button type="button" aria-live="polite" onClick={() => void copy()}>
      {outcome?.code === code ? outcome.word : label}
    </button>
  );
}

function Snippet({ title, code }: { title: string; code: string }): ReactElement {
  return (
    <div className="builder-snippet" role="group" aria-label={title}>
      <div className="builder-bar">
        {title}
        <CopyButton code={code} label="Copy" />
      </div>
      <pre>{code}</pre>
    </div>
  );
}

export function ThemeBuilder({ pageId }: { pageId: string }): ReactElement {
  const [theme, setTheme] = useKeptTheme();
  const link = new URL(`./?path=/docs/${pageId}&${toQuery(theme)}`, location.href).href;
  const [round, setRound] = useState(0);

  return (
    <div className="builder">
      <div className="builder-panel">
        <Controls theme={theme} onChange={(change) => setTheme({ ...theme, ...change })} />
        <ContrastFigures accentColor={theme.accentColor} />
      </div>
      <div className="builder-preview">
        <div className="builder-bar">
          <span>Every status. The buttons work.</span>
          <CopyButton code={link} label="Copy link" />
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
