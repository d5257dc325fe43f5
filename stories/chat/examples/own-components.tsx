import { useState, type ReactElement } from 'react';
import { AgentChat, type MarkdownLinkProps } from 'toolcards';

export function Assistant(): ReactElement {
  // This stands in for your router.
  const [path, navigate] = useState('/home');

  const Link = ({ href, children, ...props }: MarkdownLinkProps): ReactElement => (
    <a
      {...props}
      href={href}
      onClick={(event) => {
        if (props.target) return;
        event.preventDefault();
        navigate(href);
      }}
    >
      {children}
    </a>
  );

  return <AgentChat branding={{ title: `You are at ${path}` }} components={{ Link }} />;
}
