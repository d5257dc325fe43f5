import { Fragment, type ReactElement } from 'react';
import { MarkedText } from '../exact-text/marked-text';
import { Masked, More } from './controls';
import type { PartProps } from './view-state';
import { keyText, shownText } from './words';

/** The shown part as indented JSON. What JSON has no form for is written as JavaScript would. */
export function Raw({ node, view }: Omit<PartProps, 'name'>): ReactElement {
  const { kind, type, children } = node;
  const isCut = node.shown < node.size;
  const indent = `\n${'  '.repeat(node.depth)}`;
  const more = <More node={node} view={view} />;
  const text = kind === 'string' ? JSON.stringify(shownText(node)) : shownText(node);
  const content = node.entries ? (
    <>
      {kind === 'list' ? '[' : '{'}
      {children.map((child, index) => (
        <Fragment key={child.id}>
          <MarkedText>{`${indent}  ${kind === 'list' ? '' : `${keyText(child, true)}: `}`}</MarkedText>
          <Raw node={child} view={view} />
          {index < node.size - 1 && ','}
        </Fragment>
      ))}
      {isCut && `${indent}  `}
      {more}
      {node.size > 0 && indent}
      {kind === 'list' ? ']' : '}'}
    </>
  ) : (
    <>
      <MarkedText>{isCut ? `${kind === 'string' ? text.slice(0, -1) : text}… ` : text}</MarkedText>
      {more}
    </>
  );
  return (
    <Masked node={node} view={view}>
      {type && <span className="tc-value-note">{type} </span>}
      {content}
    </Masked>
  );
}
