'use client';

import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../primitives/button';
import { useClasses } from '../../primitives/class-names';
import { useTheme } from '../../theme/theme-context';

/** A link to a remote file, in the look of a button. A team's `Button` is no link, so it follows one on a press. */
export function FileLink({ href, children }: { href: string; children: ReactNode }): ReactElement {
  const classes = useClasses();
  const link = { href, download: '', target: '_blank', rel: 'noreferrer' };
  return useTheme().components.Button ? (
    <Button wraps onClick={() => Object.assign(document.createElement('a'), link).click()}>
      {children}
    </Button>
  ) : (
    <a {...link} className={classes('tc-button')} data-size="small">
      {children}
    </a>
  );
}
