'use client';

import { forwardRef, useContext, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ApproveOptions, RejectOptions } from '../../core/call/display';
import { toJson } from '../../core/values/to-json';
import { CARD_LABELS } from '../../theme/labels/card';
import { useLabelsOf } from '../../theme/labels/use-labels-of';
import { ActionButton } from '../action-button';
import { useWaitingCall } from '../call-scope';
import { EditGlyph } from '../icons';
import { Part, type DivProps } from '../part';
import { AllowButton } from '../press/allow-button';
import { CardContext } from '../tool-card/card-context';
import { BulkContext, useBulkEntry } from './bulk-context';

export interface ApprovalBarProps extends DivProps {
  /** Shows Allow, which a group's Allow all presses too. If it returns a promise, the buttons ignore presses until that settles. */
  onApprove?: (options?: ApproveOptions) => unknown;
  /** Shows Deny. It may return a promise too. */
  onReject?: (options?: RejectOptions) => unknown;
  /** Offers "Don't ask again in this chat". Once that is ticked, `onApprove` gets `{ remember: true }`. */
  remember?: boolean;
  /** Offers a field for a reason. Once that is filled, `onReject` gets `{ reason }`. */
  reason?: boolean;
  /** Shows Edit, and is called by Discard too. The form is yours to draw. */
  onEdit?: () => void;
  /** Says that your form is open: Edit becomes Discard, and a group's Allow all skips the card. */
  editing?: boolean;
  /** `'destructive'` turns Allow red. Defaults to the tone of the `ToolCardRoot` around it. */
  tone?: 'default' | 'destructive';
  /** Shown before the buttons, such as a line on what Allow will do. */
  children?: ReactNode;
}

// Safari ends a composition before the Enter that confirms it, and marks that key only by this code.
const IME_KEY_CODE = 229;

/** Allow and Deny. In a closed card it shows nothing, so that no one allows what they cannot see. */
export const ApprovalBar = /* @__PURE__ */ forwardRef<HTMLDivElement, ApprovalBarProps>(function ApprovalBar(
  { onApprove, onReject, remember, reason, onEdit, editing, tone, children, ...props },
  ref,
): ReactElement | null {
  const labels = useLabelsOf(CARD_LABELS);
  const card = useContext(CardContext);
  const group = useContext(BulkContext);
  const { id, arguments: args } = useWaitingCall() ?? {};
  // This goes by content, since an app may build the same call anew on every render.
  const meaning = useMemo(() => JSON.stringify(toJson([id, args])), [id, args]);
  const [isSending, setSending] = useState(false);
  const [ticked, setTicked] = useState(false);
  const [text, setText] = useState('');
  const typed = (reason && text.trim()) || undefined;
  const remembers = remember && ticked;
  const isEditing = Boolean(editing || typed || remembers);
  const isFolded = card !== undefined && !card.open;
  const isDestructive = (tone ?? card?.tone) === 'destructive';
  const busy = isSending || group?.isSending;
  useBulkEntry({
    allow: onApprove && (() => onApprove()),
    needsOwnPress: !onApprove || isEditing || isFolded || isDestructive || props.hidden,
    isSending,
    reason: typed,
  });
  if (isFolded) return null;

  function send(outcome: unknown): void {
    if (!(outcome instanceof Promise)) return;
    setSending(true);
    void outcome.finally(() => setSending(false));
  }
  const deny = (): void => send(typed ? onReject?.({ reason: typed }) : onReject?.());

  // `form=""` keeps a field out of a host's form, which Enter would submit.
  return (
    <Part data-editing={isEditing ? '' : undefined} {...props} ref={ref} base="tc-approval">
      {reason && onReject && (
        <input
          form=""
          className="tc-input"
          // While empty, `auto` would mean left to right, whatever the placeholder's language.
          dir={text ? 'auto' : undefined}
          aria-label={labels.reasonPrompt}
          placeholder={labels.reasonPrompt}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            const { key, isComposing, keyCode } = event.nativeEvent;
            if (key !== 'Enter' || isComposing || keyCode === IME_KEY_CODE || !typed || busy) return;
            // The focus moves to the header at once, and the rest of this key press would fold the card.
            event.preventDefault();
            deny();
          }}
        />
      )}
      {children && <div className="tc-approval-lead">{children}</div>}
      {remember && onApprove && (
        <label className="tc-approval-remember">
          <input
            form=""
            type="checkbox"
            className="tc-checkbox"
            checked={ticked}
            onChange={() => setTicked(!ticked)}
          />
          <span>{labels.remember}</span>
        </label>
      )}
      {onEdit && (
        <ActionButton variant="ghost" busy={busy} onPress={() => onEdit()}>
          {!editing && <EditGlyph />}
          {editing ? labels.discard : labels.edit}
        </ActionButton>
      )}
      <div className="tc-approval-actions">
        {onReject && (
          <ActionButton busy={busy} onPress={deny}>
            {labels.deny}
          </ActionButton>
        )}
        {onApprove && (
          <AllowButton
            meaning={meaning}
            variant={isDestructive ? 'danger' : 'primary'}
            busy={busy}
            onPress={() => send(remembers ? onApprove({ remember }) : onApprove())}
          >
            {labels.allow}
          </AllowButton>
        )}
      </div>
    </Part>
  );
});
