import type { Json, JsonObject } from '../../core/values/json';
import { toJson } from '../../core/values/to-json';
import type { Framework } from './frameworks/framework';
import { fieldsOf, type ResumeEntry } from './wire';

/** An agent's pause, as `readInterrupt` gets it. */
export interface AgUiInterrupt {
  reason?: string;
  message?: string;
  /** What a LangGraph node gave to `interrupt()`, or a Mastra tool to `suspend()`. */
  value?: unknown;
  /** The tool of the call that it is about, where that is known. */
  toolName?: string;
  responseSchema?: Record<string, unknown>;
  metadata?: Record<string, unknown>;
}

export interface AgUiDecision {
  approved: boolean;
  /** What the person gave as the reason for a denial. */
  reason?: string;
}

/** How the app's own agent wants one interrupt to be answered. */
export interface AgUiInterruptHandling {
  /** The JSON that the agent resumes with, or `undefined` where it has no answer for this decision. */
  answer: (decision: AgUiDecision) => unknown;
}

export type InterruptReader = (interrupt: AgUiInterrupt) => AgUiInterruptHandling | undefined;

/** A reader that throws has no answer. Failing the request would also fail each later one, which asks again. */
export function withoutThrowing(readInterrupt: InterruptReader): InterruptReader {
  const report = (error: unknown): undefined => {
    console.error('toolcards: readInterrupt threw, so the interrupt gets no answer.', error);
  };
  return (interrupt) => {
    let handling: AgUiInterruptHandling | undefined;
    try {
      handling = readInterrupt(interrupt);
      if (!handling) return undefined;
    } catch (error) {
      report(error);
    }
    return {
      answer(decision) {
        try {
          return handling?.answer(decision);
        } catch (error) {
          return report(error);
        }
      },
    };
  };
}

/** What a request says about one interrupt. */
export interface Answer {
  entry: ResumeEntry;
  pause: Partial<JsonObject>;
  callIds: string[];
}

/** The payload that tells the server of the decisions on an interrupt's cards, if one is known. */
export function writeAnswer(
  pause: Partial<JsonObject>,
  decisions: AgUiDecision[],
  framework: Framework | undefined,
  readInterrupt: InterruptReader | undefined,
): Json | undefined {
  const [decision] = decisions;
  if (!decision) return undefined;
  if (pause.forApp) {
    const payload = readInterrupt?.(fieldsOf(pause.forApp))?.answer(decision);
    return payload === undefined ? undefined : toJson(payload);
  }
  const form = fieldsOf(pause.form);
  if (!pause.form || (form.takesNoDenial && decisions.some(({ approved }) => !approved))) return undefined;
  if (form.own) return framework?.writeAnswer?.(form, decisions);
  const { approved, reason } = decision;
  if (typeof form.key !== 'string') return approved;
  return { [form.key]: approved, ...(form.takesReason && reason ? { reason } : {}) };
}
