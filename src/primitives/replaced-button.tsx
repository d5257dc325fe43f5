'use client';

import { forwardRef, useCallback, useEffect, useRef, type ReactElement } from 'react';
import type { ToolCardButtonProps, ToolCardComponents } from '../theme/replacements';
import { passOn } from '../theme/served-style';

type ReplacedButtonProps = Omit<ToolCardButtonProps, 'ref'> & { Own: ToolCardComponents['Button'] };

const reported = /* @__PURE__ */ new WeakSet<object>();

/** A team's `Button`. One that drops its `ref` looks right and yet loses a protection, so it is reported. */
export const ReplacedButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, ReplacedButtonProps>(
  function ReplacedButton({ Own, ...props }, ref): ReactElement {
    const hasElement = useRef(false);
    const watchedRef = useCallback(
      (element: HTMLButtonElement | null) => {
        hasElement.current = element?.tagName !== undefined;
        return passOn(element, ref);
      },
      [ref],
    );
    useEffect(() => {
      if (hasElement.current || reported.has(Own)) return;
      reported.add(Own);
      console.error(
        'toolcards: components.Button drops its ref, so Allow cannot ignore a click that was aimed elsewhere. Pass ref on to the <button>. In React 18, wrap the component in forwardRef.',
      );
    }, [Own]);
    return <Own {...props} ref={watchedRef} />;
  },
);
