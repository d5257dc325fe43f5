'use client';

import { createContext, useContext, useRef, type Context } from 'react';
import { useClientLayoutEffect } from '../use-client-layout-effect';

/** What a part of a waiting card tells the group around it. */
export interface BulkEntry {
  /** Does what a press of Allow does, and returns what the handler returned. */
  allow?: () => unknown;
  /** Keeps Allow all away from the call. */
  needsOwnPress?: boolean;
  /** A decision is on its way, so neither bulk button may send another. */
  isSending?: boolean;
  /** The reason that Deny all sends. */
  reason?: string;
}

/** One call's place in a group. */
export interface BulkSlot {
  callId: string;
  /** The group has sent a decision for this call, and is waiting for the handler. */
  isSending: boolean;
  /** Returns a function that takes the entry back. */
  register: (entry: BulkEntry) => () => void;
}

/** Undefined outside a group. */
export const BulkContext: Context<BulkSlot | undefined> = /* @__PURE__ */ createContext<BulkSlot | undefined>(
  undefined,
);

/** Registers with the group around, if there is one, for as long as the component is shown. */
export function useBulkEntry({ allow, needsOwnPress, isSending, reason }: BulkEntry): void {
  const register = useContext(BulkContext)?.register;
  const latestAllow = useRef(allow);
  useClientLayoutEffect(() => {
    latestAllow.current = allow;
  });
  const canAllow = allow !== undefined;
  useClientLayoutEffect(
    () =>
      register?.({
        allow: canAllow ? () => latestAllow.current?.() : undefined,
        needsOwnPress,
        isSending,
        reason,
      }),
    [register, canAllow, needsOwnPress, isSending, reason],
  );
}

interface BulkRuleProps {
  /** Keeps Allow all away from the call. */
  needsOwnPress?: boolean;
  /** The call that the card shows. Inside another call's card, its Allow must not pass for that call's. */
  callId?: string;
}

/** Draws nothing. It is a component so that only a waiting card pays for it. */
export function BulkRule({ needsOwnPress, callId }: BulkRuleProps): null {
  const slot = useContext(BulkContext);
  useBulkEntry({ needsOwnPress: needsOwnPress || (callId !== undefined && callId !== slot?.callId) });
  return null;
}
