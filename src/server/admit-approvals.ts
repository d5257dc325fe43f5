import { isToolUIPart, type UIMessage, type UIMessageChunk } from 'ai';
import { ownMessage, routeMessage } from '../core/own-messages';
import { routeMetadata, type RouteMetadata } from '../core/route-metadata';
import { joinSentences } from '../core/sentences';
import type { ChatApprovalOptions } from './approval-options';
import { readStamp } from './approval-stamp';
import type { Mask } from './error-mask';

type Part = UIMessage['parts'][number];
type Allowed = Extract<Part, { state: 'approval-responded' }>;
type Rules = Required<ChatApprovalOptions>;
type Cause = NonNullable<RouteMetadata['refusedApproval']>;
type RefusalChunk = Extract<UIMessageChunk, { type: 'tool-output-error' }>;

export interface Admission {
  /** The history, in which only an approval that this request has claimed can run its call. */
  history: UIMessage[];
  /** The ids of those calls. */
  admitted: string[];
  /** The outcome of each call whose Allow was refused. */
  refusals: RefusalChunk[];
}

/** A record outlasts its approval by this much, since the clocks of instances differ. */
const CLOCK_MARGIN_MS = 60 * 60 * 1000;
const UNVERIFIED =
  'An approval could not be verified. It was changed, or is from toolcards 0.2.0 or from a process with another ' +
  'secret. For approvals that outlive a restart or reach another instance, set `approvalSecret` and `claimApproval`.';

/** Checks and claims each Allow of a request, before any tool runs. */
export async function admitApprovals(messages: UIMessage[], rules: Rules, mask: Mask): Promise<Admission> {
  const admitted: string[] = [];
  const refusals: RefusalChunk[] = [];

  async function admit(part: Allowed): Promise<Part> {
    const verdict = await claim(part.approval, rules).catch((error: unknown) => {
      // This only reports the error. The person learns no more than that nothing ran.
      mask(error, ownMessage('approvalLapsed'));
      return 'lapsed' as const;
    });
    if (typeof verdict === 'string') {
      const refusal = refusalChunk(part.toolCallId, verdict);
      refusals.push(refusal);
      return asError(part, refusal.errorText);
    }
    admitted.push(part.toolCallId);
    return { ...part, approval: { ...part.approval, signature: verdict.sdkSignature } };
  }

  async function readPart(part: Part, isInLastMessage: boolean): Promise<Part> {
    if (!isToolUIPart(part) || !part.approval) return part;
    if (part.state !== 'approval-responded' || !part.approval.approved) {
      // The SDK runs nothing without its signature, so no other shape of history can get round the claim.
      return { ...part, approval: { ...part.approval, signature: undefined } } as Part;
    }
    // `useChat` leaves an Allow in the history when its request was stopped or failed.
    return isInLastMessage
      ? admit(part)
      : asError(part, `The tool call was stopped. ${ownMessage('mayHaveTakenEffect').message}`);
  }

  const history: UIMessage[] = [];
  for (const message of messages) {
    const parts: Part[] = [];
    for (const part of message.parts) parts.push(await readPart(part, message === messages.at(-1)));
    history.push({ ...message, parts });
  }
  return { history, admitted, refusals };
}

export function refusalChunk(toolCallId: string, cause: Cause): RefusalChunk {
  const sentences =
    cause === 'used'
      ? [routeMessage('approvalUsed'), ownMessage('mayHaveTakenEffect')]
      : [ownMessage('approvalLapsed')];
  const providerMetadata = routeMetadata({ refusedApproval: cause, errorSentences: sentences });
  return { type: 'tool-output-error', toolCallId, errorText: joinSentences(sentences), providerMetadata };
}

async function claim(
  approval: Allowed['approval'],
  rules: Rules,
): Promise<Cause | { sdkSignature?: string }> {
  const stamp = await readStamp(rules.approvalSecret, approval);
  if (!stamp) throw new Error(UNVERIFIED);
  const age = Date.now() - stamp.issuedAt;
  // A longer lifetime cannot apply to earlier approvals, since the record may have forgotten them.
  if (age >= Math.min(stamp.lifetimeMs, rules.approvalLifetimeMs)) return 'lapsed';
  const isFirst: unknown = await rules.claimApproval(approval.id, stamp.lifetimeMs - age + CLOCK_MARGIN_MS);
  if (typeof isFirst !== 'boolean') throw new TypeError('`claimApproval` must return true or false.');
  return isFirst ? stamp : 'used';
}

function asError(part: Allowed, errorText: string): Part {
  return { ...part, state: 'output-error', errorText, approval: undefined };
}
