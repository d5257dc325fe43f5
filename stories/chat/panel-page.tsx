import { useState, type ReactElement } from 'react';
import { AgentPanel, useAgentColorScheme, type AgentPanelProps } from 'toolcards';
import './panel-page.css';

const BAR_HEIGHT = 48;

interface PanelPageProps extends Omit<AgentPanelProps, 'onClose'> {
  words?: typeof ENGLISH;
}

const ENGLISH = {
  app: 'Billing',
  assistant: 'Assistant',
  scheme: 'Light or dark',
  note: 'Note for the customer',
};

/** A small app. Its frame holds the drawer, which would otherwise take the side of the whole window. */
export function PanelPage({ open, words = ENGLISH, dir, lang, ...panel }: PanelPageProps): ReactElement {
  const [isOpen, setIsOpen] = useState(open);
  const { toggleColorScheme } = useAgentColorScheme();
  return (
    <div className="panel-page tc-scope" dir={dir} lang={lang}>
      <div className="panel-page-bar" style={{ height: BAR_HEIGHT }}>
        <b>{words.app}</b>
        <button type="button" onClick={toggleColorScheme}>
          {words.scheme}
        </button>
        <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {words.assistant}
        </button>
      </div>
      <label>
        {words.note}
        <textarea rows={4} />
      </label>
      <AgentPanel top={BAR_HEIGHT} {...panel} open={isOpen} onClose={() => setIsOpen(false)} />
    </div>
  );
}
