'use client';

import { useContext, useEffect, type RefObject } from 'react';
import { BindingContext, type Binding } from '../provider/binding';

type Kind = 'input' | 'log' | 'bubble';

/** The parts of a chat under one provider, oldest first. They find each other here, however they are arranged. */
export interface MountedParts extends Record<Kind, Set<HTMLElement>> {
  listeners: Set<() => void>;
}

// This is kept beside the binding, so that a provider without a chat ships none of it.
const byProvider = /* @__PURE__ */ new WeakMap<Binding, MountedParts>();

export function useMountedParts(): MountedParts | undefined {
  const binding = useContext(BindingContext);
  if (binding && !byProvider.has(binding))
    byProvider.set(binding, { input: new Set(), log: new Set(), bubble: new Set(), listeners: new Set() });
  return binding && byProvider.get(binding);
}

export function useMountedAs(kind: Kind, ref: RefObject<HTMLElement | null>): void {
  const parts = useMountedParts();
  useEffect(() => {
    const element = ref.current;
    if (!parts || !element) return;
    const notify = (): void => parts.listeners.forEach((listener) => listener());
    parts[kind].add(element);
    notify();
    return () => {
      parts[kind].delete(element);
      notify();
    };
  }, [parts, kind, ref]);
}
