import {
  ActionBarPrimitive,
  ComposerPrimitive,
  groupPartByType,
  MessagePrimitive,
} from '@assistant-ui/react';
import { MarkdownTextPrimitive, unstable_memoizeMarkdownComponents } from '@assistant-ui/react-markdown';
import { memo, useState, type ReactElement, type ReactNode } from 'react';
import remarkGfm from 'remark-gfm';
import { ICONS } from '../floor-icons';
import { ToolCard } from './tool-card';
import './thread.css';

// assistant-ui's CLI copies a thread into an app, and no package holds it. These parts use the same primitives
// and settings with less decoration and no typing animation,
// which can only make them faster.

const PLUGINS = [remarkGfm];
const MEMOISED = unstable_memoizeMarkdownComponents({
  p: (props) => <p {...props} />,
  li: (props) => <li {...props} />,
  tr: (props) => <tr {...props} />,
});
const FOLD_CALLS = groupPartByType({ 'tool-call': ['group-tool'] });

const Markdown = memo(function Markdown(): ReactElement {
  return <MarkdownTextPrimitive remarkPlugins={PLUGINS} components={MEMOISED} smooth={false} defer />;
});

function Calls({ count, children }: { count: number; children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <div className="aui-calls">
      <button aria-expanded={open} onClick={() => setOpen(!open)}>
        {count} tool calls {ICONS.chevron}
      </button>
      {open && children}
    </div>
  );
}

export function UserMessage(): ReactElement {
  return (
    <MessagePrimitive.Root className="aui-message" data-role="user">
      <MessagePrimitive.Parts />
    </MessagePrimitive.Root>
  );
}

export function AssistantMessage(): ReactElement {
  return (
    <MessagePrimitive.Root className="aui-message">
      <MessagePrimitive.GroupedParts groupBy={FOLD_CALLS}>
        {({ part, children }) => {
          if (part.type === 'group-tool') return <Calls count={part.indices.length}>{children}</Calls>;
          if (part.type === 'tool-call') return <ToolCard {...part} />;
          return part.type === 'text' ? <Markdown /> : null;
        }}
      </MessagePrimitive.GroupedParts>
      <ActionBarPrimitive.Root hideWhenRunning autohide="not-last">
        <ActionBarPrimitive.Copy aria-label="Copy">{ICONS.copy}</ActionBarPrimitive.Copy>
      </ActionBarPrimitive.Root>
    </MessagePrimitive.Root>
  );
}

export function Composer(): ReactElement {
  return (
    <ComposerPrimitive.Root className="aui-composer">
      <ComposerPrimitive.Input rows={1} aria-label="Message" />
      <ComposerPrimitive.Send>Send</ComposerPrimitive.Send>
    </ComposerPrimitive.Root>
  );
}
