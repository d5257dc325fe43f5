'use client';

import { forwardRef, useEffect, useMemo, useRef, useState, type ComponentPropsWithoutRef } from 'react';
import { useLabels } from '../../theme/labels/use-labels';
import { CopyButton } from '../copy-button';
import { IconBraces } from '../icons';
import { Part } from '../part';
import { Scroller } from './controls';
import { outline, type ValueNode } from './outline';
import { Raw } from './raw';
import { copyText } from '../../core/values/copy-text';
import { secretsOf } from '../../core/values/secrets';
import { sensitiveTest } from '../../core/values/sensitive';
import { captionOf, Content, shapeOf } from './shapes';
import type { ViewState } from './view-state';
import { keyText } from './words';

export interface ValueViewProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** Any JavaScript value. Pass a new one to show a change; a mutation is not noticed. */
  value: unknown;
  /** A small heading, such as "Result". A table adds its number of rows. */
  label?: string;
  /** Keys, at any depth and in any case, whose values stay out of the page until revealed, and out of a copy. */
  sensitive?: readonly string[];
  /** Draws a base64 `data:` URL of a raster image as its picture. Raw JSON and copy keep the text. */
  images?: boolean;
}

// With the key in it, a reveal does not pass to another field that comes to stand in the same place.
const secretId = (node: ValueNode): string => `${node.id} ${keyText(node)}`;

/**
 * Any JavaScript value, readable and exact: an object as labels and values, a list of records as a table,
 * nested data as a tree. A large value shows a bounded part and offers the rest; copy gives all of it.
 */
export const ValueView = /* @__PURE__ */ forwardRef<HTMLDivElement, ValueViewProps>(function ValueView(
  { value, label, sensitive, images, ...rest },
  ref,
) {
  const labels = useLabels();
  const [isRaw, setRaw] = useState(false);
  const [extended, setExtended] = useState<string[]>([]);
  const [revealed, setRevealed] = useState<Record<string, boolean>>({});
  const pressed = useRef<HTMLElement[]>([]);

  // By content, since the list is usually written inline.
  const sensitiveKeys = JSON.stringify(sensitive ?? []);
  const isSensitive = useMemo(() => sensitiveTest(JSON.parse(sensitiveKeys) as string[]), [sensitiveKeys]);
  const { root, nodes } = useMemo(
    () => outline(value, isSensitive, extended),
    [value, isSensitive, extended],
  );

  // "Show more" goes away with the last of the rest; the nearest element that is left takes its focus.
  useEffect(() => {
    const [trigger, ...around] = pressed.current.splice(0);
    const home = !trigger?.isConnected && around.find((element) => element.isConnected);
    if (!home) return;
    if (home.tabIndex < 0) home.tabIndex = -1;
    home.focus({ preventScroll: true });
  }, [extended]);

  const view: ViewState = {
    labels,
    images,
    isSensitive,
    isMasked: (node) => node.secret && !revealed[secretId(node)],
    toggleMask: (node) => setRevealed({ ...revealed, [secretId(node)]: !revealed[secretId(node)] }),
    showMore(node, trigger) {
      pressed.current = [];
      for (let at: HTMLElement | null = trigger; at; at = at.parentElement) pressed.current.push(at);
      setExtended([...extended, node.id]);
    },
  };

  const heading = [label, captionOf(view, root)].filter(Boolean).join(' · ') || (isRaw && labels.rawJson);
  const name = label || labels.value;
  // A part that is not shown yet may hold a sensitive key too.
  const copyMasks =
    !!sensitive?.length && nodes.some((node) => node.secret || (node.entries && node.shown < node.size));

  return (
    <Part {...rest} ref={ref} base="tc-value">
      {heading && (
        <div className="tc-value-heading">
          <bdi>{heading}</bdi>
        </div>
      )}
      <div className="tc-value-tools">
        <button
          type="button"
          className="tc-icon-button"
          aria-label={labels.rawJson}
          title={labels.rawJson}
          aria-pressed={isRaw}
          onClick={() => setRaw(!isRaw)}
        >
          <IconBraces />
        </button>
        <CopyButton
          label={copyMasks ? labels.copyMasked : undefined}
          getText={() => copyText(value, secretsOf([value], sensitive ?? []))}
        />
      </div>
      <div className="tc-value-content" data-shape={isRaw ? 'raw' : shapeOf(root)}>
        {isRaw ? (
          <Scroller name={name} className="tc-value-block tc-value-raw tc-value-text tc-value-code" dir="ltr">
            <Raw node={root} view={view} />
          </Scroller>
        ) : (
          <Content node={root} view={view} name={name} />
        )}
      </div>
    </Part>
  );
});
