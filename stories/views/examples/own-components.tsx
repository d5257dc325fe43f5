import { createContext, useContext, useState, type ReactElement } from 'react';
import { CodeView, MarkdownView, type MarkdownCodeProps, type MarkdownLinkProps } from 'toolcards';

const TEXT = 'Open [invoice 2038](/invoices/2038), or run:\n\n```sh\nbilling show "inv_2038"\n```';

// This stands in for your router.
const Navigate = createContext<(path: string) => void>(() => {});

function Link(props: MarkdownLinkProps): ReactElement {
  const navigate = useContext(Navigate);
  if (props.target) return <a {...props} />;
  return (
    <a
      {...props}
      onClick={(event) => {
        event.preventDefault();
        navigate(props.href);
      }}
    />
  );
}

function Code({ code, language }: MarkdownCodeProps): ReactElement {
  return <CodeView code={code} language={language} title={language === 'sh' ? 'Terminal' : language} />;
}

export function Example(): ReactElement {
  const [path, setPath] = useState('/');
  return (
    <Navigate.Provider value={setPath}>
      <MarkdownView text={TEXT} components={{ Link, Code }} />
      <p role="status">The app is at {path}</p>
    </Navigate.Provider>
  );
}
