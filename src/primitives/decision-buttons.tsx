'use client';

import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useTheme } from '../theme/theme-context';

/** A yes and a no, in the theme's order. Every bar uses it, so that one side never means both. */
export function DecisionButtons({ yes, no }: { yes: ReactNode; no: ReactNode }): ReactElement {
  const buttons = [<Fragment key="no">{no}</Fragment>, <Fragment key="yes">{yes}</Fragment>];
  return <>{useTheme().buttonOrder === 'primary-first' ? buttons.reverse() : buttons}</>;
}
