'use client';

import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import type { ToolCallDisplay } from '../core/call/display';
import { callSecrets, maskCall, messagesOf, realCall } from '../core/call/mask-call';
import { joinSecrets, NO_SECRETS, type Secrets } from '../core/values/secrets';
import { MASK } from '../core/values/sensitive';
import { CardContext } from './tool-card/card-context';

interface Masking {
  secrets: Secrets;
  /** Gives back the real text of a message that was taken from a masked call. */
  unmask: (text: string) => string;
  /** The call has not completed, so its output may end in the middle of a secret. */
  unfinished?: boolean;
}

const MaskingContext = /* @__PURE__ */ createContext<Masking>({
  secrets: NO_SECRETS,
  unmask: (text) => text,
});
const ApprovalContext = /* @__PURE__ */ createContext<ToolCallDisplay | undefined>(undefined);
const AnswerCountContext = /* @__PURE__ */ createContext(0);

interface CallScopeProps {
  call: ToolCallDisplay;
  /** Adds to the call's own `sensitive`. */
  sensitive?: readonly string[];
  children: ReactNode;
}

/**
 * Tells the parts below it which call they draw, so that they mask its secrets without being given them.
 * A scope inside another keeps the outer one's secrets too.
 */
export function CallScope({ call, sensitive, children }: CallScopeProps): ReactElement {
  const outer = useContext(MaskingContext);
  const masking = useMemo(() => {
    const own = callSecrets(call, sensitive);
    if (own === NO_SECRETS) return outer;
    return {
      secrets: joinSecrets(outer.secrets, own),
      unmask: (text: string) => outer.unmask(unmask(text, call, sensitive)),
      unfinished: call.status !== 'completed',
    };
  }, [outer, call, sensitive]);
  return (
    <MaskingContext.Provider value={masking}>
      <ApprovalContext.Provider value={call.status === 'approval_requested' ? call : undefined}>
        <AnswerCountContext.Provider value={call.answers?.length ?? 0}>
          {children}
        </AnswerCountContext.Provider>
      </ApprovalContext.Provider>
    </MaskingContext.Provider>
  );
}

function unmask(text: string, call: ToolCallDisplay, sensitive?: readonly string[]): string {
  if (!text.includes(MASK)) return text;
  const real = messagesOf(realCall(call));
  for (const masked of [messagesOf(call), messagesOf(maskCall(call, sensitive))]) {
    // The longest message wins, since a card may have put words of its own around it.
    const [message] = masked
      .filter((each) => each.includes(MASK) && text.includes(each))
      .sort((a, b) => b.length - a.length);
    const [only, other] = new Set(real.filter((_text, index) => masked[index] === message));
    // Two messages that differ only in a secret cannot be told apart, and a guess could show the wrong one.
    if (message && only && only !== message && other === undefined) return text.replace(message, () => only);
  }
  return text;
}

export function useMasking(): Masking {
  return useContext(MaskingContext);
}

/** The call that this part draws, while it waits for approval. */
export function useWaitingCall(): ToolCallDisplay | undefined {
  return useContext(ApprovalContext);
}

/** How many questions of this part's call are over. It tells a question from the same one asked again. */
export function useAnswerCount(): number {
  return useContext(AnswerCountContext);
}

/** Whether a person is about to decide on what this part shows. */
export function useIsApproval(): boolean {
  const inCard = useContext(CardContext)?.waiting;
  return useWaitingCall() !== undefined || !!inCard;
}
