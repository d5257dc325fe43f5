'use client';

import { useEffect, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react';
import { CARD_LABELS } from '../theme/labels/card';
import { useLabelsOf } from '../theme/labels/use-labels-of';
import { Button } from './button';
import { CopiedGlyph, CopyGlyph, ErrorGlyph } from './icons';

interface CopyButtonProps extends Pick<ComponentPropsWithoutRef<'button'>, 'title'> {
  /** Called on a press, so a large text is never built just to show the button. */
  getText: () => string;
  /** The button's name. */
  label?: string;
}

const OUTCOME_MS = 2000;

/** Copies a text, and says "Copied" only once the clipboard has taken it. */
export function CopyButton({ getText, label, ...props }: CopyButtonProps): ReactElement {
  const labels = useLabelsOf(CARD_LABELS);
  // An object, so that a second press restarts the timer.
  const [outcome, setOutcome] = useState<{ copied: boolean }>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(setOutcome, OUTCOME_MS, undefined);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText());
      setOutcome({ copied: true });
    } catch {
      setOutcome({ copied: false });
    }
  }

  const [state, name, Icon] = !outcome
    ? [undefined, label ?? labels.copy, CopyGlyph]
    : outcome.copied
      ? ['copied', labels.copied, CopiedGlyph]
      : ['failed', labels.copyFailed, ErrorGlyph];

  return (
    <Button
      iconOnly
      className="tc-copy"
      data-state={state}
      aria-label={name}
      title={name}
      onClick={() => void copy()}
      {...props}
    >
      <Icon />
    </Button>
  );
}
