import type { ReactElement } from 'react';
import { formatPlural } from '../../theme/format';
import { MarkedText } from '../exact-text/marked-text';
import { Masked, More, Scroller } from './controls';
import { Leaf } from './leaf';
import { SMALL_RECORD, type ValueNode } from './outline';
import { Tree } from './tree';
import { describe, isBranch, type PartProps, type ViewState } from './view-state';
import { humanise, keyText } from './words';

type Shape = 'leaf' | 'list' | 'fields' | 'table' | 'tree';

// Like a long text, a longer list scrolls so that the keys after it stay in sight.
const LONG_LIST = 10;

const isFlat = (node: ValueNode): boolean => !node.entries || !node.size;
const isFlatList = (node: ValueNode): boolean => node.kind === 'list' && node.children.every(isFlat);
const isRow = (node: ValueNode): boolean =>
  node.kind === 'record' &&
  !node.type &&
  node.size > 0 &&
  node.shown === node.size &&
  node.children.every((cell) => isFlat(cell) || isFlatList(cell) || cell.secret);
const columnsOf = (list: ValueNode): string[] => [
  ...new Set(list.children.flatMap((row) => row.children.map((cell) => cell.key as string))),
];

export function shapeOf(node: ValueNode): Shape {
  if (isFlat(node)) return 'leaf';
  if (node.kind === 'record') return node.parent ? 'tree' : 'fields';
  if (isFlatList(node)) return 'list';
  // A column's head has no room for the button that reveals a masked key.
  if (node.children.some((row) => row.children.some((cell) => cell.keyQuotesSecret))) return 'tree';
  return node.children.every(isRow) && columnsOf(node).length <= SMALL_RECORD ? 'table' : 'tree';
}

/** What a heading adds about a node: "3 rows", "Map · 2 items", or nothing where the content says it all. */
export function captionOf(view: ViewState, node: ValueNode): string | false {
  if (!isBranch(node)) return false;
  if (node.type) return describe(view, node);
  if (shapeOf(node) === 'table') return formatPlural(view.labels.rowCount, node.size, view.labels.locale);
  return (node.kind === 'list' || !!node.parent) && describe(view, node);
}

/** A node in the shape that suits it. */
export function Content(props: PartProps): ReactElement {
  const Part = { leaf: Leaf, list: List, fields: Fields, table: Table, tree: Tree }[shapeOf(props.node)];
  return (
    <Masked {...props}>
      <Part {...props} />
    </Masked>
  );
}

function Fields({ node, view }: PartProps): ReactElement {
  const keys = node.children.map((child) => keyText(child));
  // A Map's keys are data, not names.
  const labels = node.type === 'Map' ? keys : humanise(keys);
  return (
    <>
      <dl className="tc-value-fields">
        {node.children.map((child, index) => {
          const label = labels[index] as string;
          const shape = shapeOf(child);
          const isWide = !child.secret && child.shown > 0 && (shape === 'table' || shape === 'tree');
          const caption = (isWide || child.type || child.shown > LONG_LIST) && captionOf(view, child);
          const content =
            child.shown || isFlat(child) || child.secret || child.quotesSecret ? (
              <Content node={child} view={view} name={label} />
            ) : (
              <More node={child} view={view} />
            );
          return (
            <div key={child.id} className="tc-value-field">
              <dt className="tc-value-key" title={keys[index]}>
                <bdi>
                  <MarkedText>{label}</MarkedText>
                </bdi>
              </dt>
              <dd className="tc-value-cell">
                {caption && <bdi className="tc-value-note">{caption}</bdi>}
                {!isWide && content}
              </dd>
              {isWide && <dd className="tc-value-cell tc-value-wide">{content}</dd>}
            </div>
          );
        })}
      </dl>
      <More node={node} view={view} />
    </>
  );
}

function List({ node, view, name }: PartProps): ReactElement {
  const items = (
    <ul className="tc-value-list">
      {node.children.map((item) => (
        <li key={item.id}>
          <Content node={item} view={view} name={name} />
        </li>
      ))}
    </ul>
  );
  return (
    <>
      {node.shown > LONG_LIST ? (
        <Scroller name={name} className="tc-value-block">
          {items}
        </Scroller>
      ) : (
        items
      )}
      <More node={node} view={view} />
    </>
  );
}

function Table({ node, view, name }: PartProps): ReactElement {
  const rows = node.children.map((row) => new Map(row.children.map((cell) => [cell.key, cell])));
  const columns = columnsOf(node).map((key) => {
    const cells = rows.flatMap((row) => row.get(key) ?? []);
    const isNumeric = cells.every(
      ({ kind, type, text, secret }) =>
        kind === 'literal' && !type && !secret && text !== 'true' && text !== 'false',
    );
    return {
      key,
      text: keyText(cells[0] as ValueNode),
      className: isNumeric ? 'tc-value-number' : undefined,
    };
  });
  const labels = humanise(columns.map(({ text }) => text));
  return (
    <>
      <Scroller name={name} className="tc-value-frame">
        <table className="tc-value-table">
          <thead>
            <tr>
              {columns.map(({ key, text, className }, index) => (
                <th key={key} scope="col" title={text} className={className}>
                  <bdi>
                    <MarkedText>{labels[index] as string}</MarkedText>
                  </bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, position) => (
              <tr key={position}>
                {columns.map(({ key, className }, index) => {
                  const cell = row.get(key);
                  return (
                    <td key={key} className={className}>
                      {cell && (
                        <div className="tc-value-cell">
                          {cell.entries && cell.type && isBranch(cell) && (
                            <bdi className="tc-value-note">{cell.type}</bdi>
                          )}
                          <Content node={cell} view={view} name={labels[index] as string} />
                        </div>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <More node={node} view={view} rows />
    </>
  );
}
